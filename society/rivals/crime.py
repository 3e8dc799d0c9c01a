from characters import hooks
from characters.models import Character, Charge, Rank
from characters.month import Month
from characters.rival import Rival
from society.orders.appointments import Apply
from society.orders.arrests import Arrest, Denounce
from society.orders.embezzlement import Embezzle
from society.orders.tax import EvadeTax
from society.orders.trials import ASSUME_PORTFOLIO, Testify
from society.rivals.offices import press
from society.rules.candidates import kinds_open, posts_open, suit_for
from society.rules.docket import DEFENCE, PROSECUTION, is_heard
from society.rules.embezzlement import post_of_trust, trust_in
from society.rules.gaol import FRONTIER, UNPAID_FINE
from society.rules.offices import COMMISSIONER, holder, is_minister
from society.tables.trials import Trials


@hooks.plan.join
def plan(rival: Rival) -> None:
    if rival.taste("war") > 1:
        rival.adopt(UNPAID_FINE, FRONTIER)
    if not EvadeTax.lacks(rival.month, rival.man) and rival.fancies("crime", 0.2):
        rival.order(EvadeTax())
    dip_into_the_till(rival)
    if rival.man.in_paris:
        covet_the_commissionership(rival)
        accuse(rival)
        bear_witness(rival)


def dip_into_the_till(rival: Rival) -> None:
    post = post_of_trust(rival.month, rival.man)
    if post and (sums := trust_in(rival.month, post).sums) and rival.fancies("crime", 0.35):
        rival.order(Embezzle(amount=rival.pick(sums[:2]).amount))


def covet_the_commissionership(rival: Rival) -> None:
    """It brings less status than other offices, but it is the way to a minister's portfolio."""
    month, man = rival.month, rival.man
    eminent = man.title or man.church or man.ranks_at_least(Rank.COLONEL)
    hopeful = eminent and COMMISSIONER in month.cached(kinds_open) and not is_minister(month, man)
    if hopeful and rival.order(Apply(office=COMMISSIONER)):
        press(rival, suit_for(month, man, posts_open(month, man, COMMISSIONER)).decision(month))


def accuse(rival: Rival) -> None:
    """A Commissioner keeps to minor charges, since losing a serious one would cost him his office."""
    commissioner = holder(rival.month, COMMISSIONER) is rival.man
    if commissioner:
        rival.adopt(ASSUME_PORTFOLIO, True)
    if (rival.fancies("crime", 0.8 if commissioner else 0.01)) and rival.others:
        offences = rival.month.tables[Trials].offences.items()
        charges = [key for key, offence in offences if offence.gravity == "minor" or not commissioner]
        accusation = Arrest if commissioner else Denounce
        rival.order(accusation(accused=rival.pick(rival.others).key, charge=rival.pick(charges or [""])))


def in_the_dock(month: Month) -> list[Character]:
    return [charge.accused for charge in month.world.all(Charge) if is_heard(month, charge)]


def bear_witness(rival: Rival) -> None:
    """He stands by a man of his own regiment or club, and now and then does a stranger an ill turn."""
    if (dock := rival.month.cached(in_the_dock)) and rival.fancies("society", 0.06):
        man, accused = rival.man, rival.pick(dock)
        friend = (man.regiment and man.regiment == accused.regiment) or (man.club and man.club == accused.club)
        if friend or rival.fancies("crime", 0.2):
            rival.order(Testify(trial=accused.key, side=DEFENCE if friend else PROSECUTION))
