from collections.abc import Iterator

from arcadia.engine.dice import Target
from characters import hooks
from characters.decisions import Decision, amended
from characters.foresight import unforeseen
from characters.models import Character, Charge
from characters.month import Month
from characters.petitions import ACCEPT, REFUSE, ROLL, Petition
from society.events.trials import (
    Acquitted,
    AssumedPortfolio,
    CommissionerFell,
    Convicted,
    Dropped,
    Embarrassed,
    ShownNoMercy,
    Spared,
)
from society.models.offices import Office
from society.orders.trials import ASSUME_PORTFOLIO, PROSECUTIONS, VERDICTS
from society.rules.arrests import forget_old_arrests, grant_immunity
from society.rules.docket import (
    KING,
    Case,
    bench,
    case_against,
    conviction,
    docket,
    is_heard,
    offence_of,
    on_trial,
    prosecutor,
    witnesses,
)
from society.rules.embezzlement import forfeit_trust
from society.rules.influence import level_of, sway
from society.rules.offices import (
    COMMISSIONER,
    holder,
    kind_of,
    lose_office,
    name_of,
    office,
    offices_of,
    seat,
    vacate_office,
)
from society.rules.sentences import punish
from society.rules.tax import seize_tax
from society.tables.trials import Sentence, Trials


def verdict_asked_of(judge: Character, charge: Charge, offence: str, sentence: object) -> Petition:
    accused = f"{charge.accused}, of level {charge.accused.social_level},"
    text = f"{accused} is before you for {offence}. If he is guilty, the sentence is {sentence}."
    return Petition(VERDICTS, judge, charge.key, text)


def prosecution_asked_of(month: Month, commissioner: Character, charge: Charge, case: Case) -> Petition:
    risk = f"{month.tables[Trials].acquittal_costs} SP" + (" and your office" if case.gravity == "serious" else "")
    text = f"{charge.accused} is to be tried for {offence_of(month, charge).name}. An acquittal would cost you {risk}."
    return Petition(PROSECUTIONS, commissioner, charge.key, text)


@hooks.questions.join
def questions(month: Month, man: Character) -> Iterator[Petition]:
    for charge in docket(month, martial=False) if offices_of(month, man) else ():
        if case := case_against(month, charge):
            if case.gravity and prosecutor(month, charge.accused) is man:
                yield prosecution_asked_of(month, man, charge, case)
            if holder(month, case.court) is man:
                yield verdict_asked_of(man, charge, offence_of(month, charge).name, case.sentence)


@hooks.decisions.join
def decisions(month: Month, man: Character) -> Iterator[Decision]:
    for charge in month.world.where(Charge, accused=man):
        if not charge.martial and is_heard(month, charge) and (case := case_against(month, charge)):
            if not holder(month, case.court):
                outcome, level = f"Found guilty of {offence_of(month, charge).name}", level_of(month, case.court)
                yield Decision("trial", outcome, bench(month, case.court), level, conviction(month, charge, case), True)
            if case.commuted:
                plea = Target(month.tables[Trials].mercy_on)
                yield Decision("mercy", "Spared by the King", "the King", level_of(month, KING), plea)


def found_guilty(month: Month, accused: Character, asked: Petition | None, target: Target, judge_level: int) -> bool:
    """A player's word, or else the dice. They are secret, since they would show the town whether he did it."""
    if asked and (answer := asked.answer(month)) != ROLL:
        return answer == ACCEPT
    swayed = amended(target, sway(month, accused, "trial", judge_level, adverse=True))
    return bool(month.attempt(swayed, accused, "a guilty verdict", secret=True))


def may_be_in_court(month: Month, man: Character) -> bool:
    return on_trial(month, man) or bool(docket(month, martial=False) and offices_of(month, man))


@unforeseen(may_be_in_court)
def hold_trials(month: Month) -> None:
    for charge in docket(month, martial=False):
        if charge.accused.alive:
            hear(month, charge)
            month.world.remove(charge)
    forget_old_arrests(month)


def hear(month: Month, charge: Charge) -> None:
    man, offence, case = charge.accused, offence_of(month, charge).name, case_against(month, charge)
    if case is None:
        month.tell(Dropped(man, offence, "the accused is beneath the court’s notice"))
        return
    if case.gravity:
        grant_immunity(month, man, charge.laid)
        commissioner = prosecutor(month, man)
        if commissioner and prosecution_asked_of(month, commissioner, charge, case).answer(month) == REFUSE:
            month.tell(Dropped(man, offence, f"{commissioner}, the Commissioner, will not prosecute"))
            return
    judge, heard = holder(month, case.court), [name for name, _ in witnesses(month, man)]
    asked = verdict_asked_of(judge, charge, offence, case.sentence) if judge else None
    if found_guilty(month, man, asked, conviction(month, charge, case), level_of(month, case.court)):
        month.tell(Convicted(man, offence, bench(month, case.court), judge, heard, str(case.sentence)))
        portfolios = [post for post in offices_of(month, man) if kind_of(month, post).minister]
        if case.sentence.seizes_tax:
            seize_tax(month, charge)
        punish(month, man, after_mercy(month, man, case), offence)
        if portfolios:
            offer_portfolio(month, man, portfolios[0])
    else:
        month.tell(Acquitted(man, offence, bench(month, case.court), judge, heard))
        if case.gravity:
            blame_the_commissioner(month, man, case)
    if man.alive and charge.offence in month.tables[Trials].statutes:
        forfeit_trust(month, man)


def after_mercy(month: Month, man: Character, case: Case) -> Sentence:
    if case.commuted is None:
        return case.sentence
    plea = Target(month.tables[Trials].mercy_on, modifiers=[sway(month, man, "mercy", level_of(month, KING))])
    if month.attempt(plea, man, "the King’s mercy", secret=True):
        month.tell(Spared(man, str(case.commuted)))
        return case.commuted
    month.tell(ShownNoMercy(man))
    return case.sentence


def offer_portfolio(month: Month, minister: Character, post: Office) -> None:
    commissioner = prosecutor(month, minister)
    if commissioner and ASSUME_PORTFOLIO.of(month, commissioner):
        if post.holder is minister and minister.alive:
            lose_office(month, minister, post)
        seat(month, commissioner, post, assumed=True)
        month.tell(AssumedPortfolio(minister, commissioner, name_of(month, post)))


def blame_the_commissioner(month: Month, accused: Character, case: Case) -> None:
    post, commissioner = office(month, COMMISSIONER), prosecutor(month, accused)
    if commissioner:
        month.award(commissioner, -month.tables[Trials].acquittal_costs, f"The acquittal of {accused}")
        month.tell(Embarrassed(commissioner, accused))
    if post and case.gravity == "serious":
        if commissioner:
            lose_office(month, commissioner, post)
        elif post.npc:
            month.tell(CommissionerFell(accused, post.npc))
            vacate_office(month, post)
