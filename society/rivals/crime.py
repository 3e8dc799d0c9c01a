"""A rival who can dips into the till, and uses the courts for his friends and against his enemies."""

from characters import hooks
from characters.models import Character, Charge
from characters.month import Month
from characters.petitions import ACCEPT, REFUSE
from characters.rival import Rival
from society.orders.arrests import Arrest, Denounce
from society.orders.embezzlement import Embezzle
from society.orders.tax import EvadeTax
from society.orders.trials import ASSUME_PORTFOLIO, Testify
from society.rules.docket import DEFENCE, PROSECUTION, is_heard
from society.rules.embezzlement import post_of_trust, trust_in
from society.rules.gaol import FRONTIER, UNPAID_FINE
from society.rules.offices import COMMISSIONER, holder
from society.rules.trials import questions
from society.tables.trials import Trials


@hooks.plan.join
def plan(rival: Rival) -> None:
    if rival.advising or not Denounce.exists(rival.month):
        return
    if rival.taste("war") > 1:
        rival.adopt(UNPAID_FINE, FRONTIER)
    if not EvadeTax.lacks(rival.month, rival.man) and rival.fancies("crime", 0.05):
        rival.order(EvadeTax())
    dip_into_the_till(rival)
    sit_in_judgement(rival)
    if rival.man.in_paris:
        accuse(rival)
        bear_witness(rival)


def dip_into_the_till(rival: Rival) -> None:
    post = post_of_trust(rival.month, rival.man)
    if post and (sums := trust_in(rival.month, post).sums) and rival.fancies("crime", 0.25):
        rival.order(Embezzle(amount=rival.pick(sums[:2]).amount))


def accuse(rival: Rival) -> None:
    """He keeps to minor charges, since losing a serious one would cost a Commissioner his office."""
    commissioner = holder(rival.month, COMMISSIONER) is rival.man
    if commissioner:
        rival.adopt(ASSUME_PORTFOLIO, True)
    if not rival.fancies("crime", 0.4 if commissioner else 0.03 * bool(rival.enemies)):
        return
    accused = rival.enemies[0] if rival.enemies else rival.pick(rival.others)
    charges = [key for key, offence in rival.month.tables[Trials].offences.items() if offence.gravity == "minor"]
    if charges and accused.in_paris and rival.dares(accused):
        rival.order((Arrest if commissioner else Denounce)(accused=accused.key, charge=rival.pick(charges)))


def sit_in_judgement(rival: Rival) -> None:
    """A friend goes free and an enemy does not. The dice try anybody else."""
    charges = rival.month.world.keyed(Charge)
    for question in questions(rival.month, rival.man) if rival.opinions else ():
        accused = charges[question.about].accused
        if accused in rival.friends:
            rival.answers[question.key] = REFUSE
        elif accused in rival.enemies and rival.dares(accused):
            rival.answers[question.key] = ACCEPT


def in_the_dock(month: Month) -> set[Character]:
    return {charge.accused for charge in month.world.all(Charge) if is_heard(month, charge)}


def bear_witness(rival: Rival) -> None:
    """For any man whom he likes, and against an enemy."""
    dock = rival.month.cached(in_the_dock)
    for accused, regard in rival.opinions.items():
        if accused in dock and (regard > 0 or (accused in rival.enemies and rival.dares(accused))):
            rival.order(Testify(trial=accused.key, side=DEFENCE if regard > 0 else PROSECUTION))
