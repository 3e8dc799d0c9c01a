from collections.abc import Iterator

from arcadia.engine.dice import Target
from arcadia.engine.events import listed
from characters import hooks
from characters.decisions import Decision
from characters.foresight import for_later_months, unforeseen
from characters.models import Character, Charge, Posting, Rank
from characters.month import Month
from characters.petitions import Petition
from characters.rules.death import die
from characters.rules.records import bar, send_away
from characters.rules.status import lose_level
from military.events.courts_martial import AccusedInVain, Cleared, Demoted, NoCaseToAnswer, Sentenced
from military.rules.duty import extra_duty
from military.rules.regiments import THE_ARMY, commander_of, discharge, set_rank
from military.rules.roster import has_vacancy, rank_below, rank_name
from military.tables.courts_martial import Article, CourtsMartial, Penalty
from society.rules.docket import docket, guilt, is_heard, offence_of, on_trial, witnesses
from society.rules.influence import level_of
from society.rules.offices import lose_appointments
from society.rules.trials import found_guilty, verdict_asked_of


def article_for(month: Month, charge: Charge) -> Article | None:
    """A civilian who has served is tried as a private."""
    table, man = month.tables[CourtsMartial], charge.accused
    column = "chaplain" if man.church else table.columns.get(man.rank or Rank.PRIVATE, "")
    return table.charges.get(charge.offence, {}).get(column)


def penalties_in_words(month: Month) -> dict[Penalty, str]:
    table = month.tables[CourtsMartial]
    return {
        "A": "death",
        "B": f"{table.months_as_private} months at the frontier as a private",
        "C": "dismissal from the regiment",
        "D": f"{table.months_in_rank} months at the frontier",
        "E": "demotion",
        "F": "the loss of any military appointment or brevet",
        "G": "the loss of a social level",
        "H": f"{table.weeks_of_duty} weeks of duty",
    }


def sentence_in_words(month: Month, article: Article) -> str:
    words = penalties_in_words(month)
    return listed([words[penalty] for penalty in article.penalties]) or "a reprimand"


def conviction(month: Month, charge: Charge, article: Article) -> Target:
    return Target(article.guilty_on, modifiers=[*witnesses(month, charge.accused, martial=True), guilt(month, charge)])


def chair_of(man: Character) -> str:
    """The rank of whoever presides, which is what a favour must move."""
    if man.ranks_at_least(Rank.BRIGADIER_GENERAL):
        return Rank.MARSHAL
    return Rank.BRIGADIER_GENERAL if man.rank == Rank.COLONEL else Rank.COLONEL


def president_of(month: Month, charge: Charge) -> Character | None:
    """`None` where NPCs sit, as they do in the accuser's place."""
    commander = commander_of(month, charge.accused)
    return None if commander is charge.accuser else commander


def verdict_of_the_chair(month: Month, charge: Charge, article: Article) -> Petition | None:
    president, offence = president_of(month, charge), offence_of(month, charge).name
    return verdict_asked_of(president, charge, offence, sentence_in_words(month, article)) if president else None


@hooks.questions.join
def questions(month: Month, man: Character) -> Iterator[Petition]:
    for charge in docket(month, martial=True) if man.ranks_at_least(Rank.CAPTAIN) else ():
        article = article_for(month, charge)
        if article and (asked := verdict_of_the_chair(month, charge, article)) and asked.to is man:
            yield asked


@hooks.decisions.join
def decisions(month: Month, man: Character) -> Iterator[Decision]:
    for charge in month.world.where(Charge, accused=man):
        article = article_for(month, charge) if charge.martial and is_heard(month, charge) else None
        if article and not president_of(month, charge):
            outcome, level = f"Found guilty of {offence_of(month, charge).name}", level_of(month, chair_of(man))
            yield Decision("trial", outcome, "the court martial", level, conviction(month, charge, article), True)


def is_party(month: Month, man: Character) -> bool:
    return on_trial(month, man) or any(charge.accuser is man for charge in docket(month, martial=True))


@unforeseen(is_party)
def hold_courts_martial(month: Month) -> None:
    for charge in docket(month, martial=True):
        if charge.offence not in month.tables[CourtsMartial].charges:
            charge.martial = False  # Military law does not know it, so the civil courts have it next month.
        elif charge.accused.alive:
            sit(month, charge)
            month.world.remove(charge)


def sit(month: Month, charge: Charge) -> None:
    man, offence, article = charge.accused, offence_of(month, charge).name, article_for(month, charge)
    if article is None:
        month.tell(NoCaseToAnswer(man, offence))
        return
    asked = verdict_of_the_chair(month, charge, article)
    heard = [name for name, _ in witnesses(month, man, martial=True)]
    president = asked.to if asked else None
    if found_guilty(month, man, asked, conviction(month, charge, article), level_of(month, chair_of(man))):
        month.tell(Sentenced(man, offence, president, heard, sentence_in_words(month, article)))
        rank = man.rank
        for penalty in article.penalties:
            if man.alive:
                inflict(month, man, penalty, rank, offence)
    else:
        month.tell(Cleared(man, offence, president, heard))
        if accuser := charge.accuser:
            month.award(accuser, -month.tables[CourtsMartial].acquittal_costs_accuser, f"{man} was acquitted")
            month.tell(AccusedInVain(accuser, man))


@for_later_months
def establish_guilt(month: Month) -> None:
    """A report comes before the weeks, so only now is it known how he has behaved in the month of it."""
    since = month.date + (1 - month.tables[CourtsMartial].months_a_lapse_counts)
    for charge in month.world.where(Charge, martial=True):
        if charge.accuser and charge.laid == month.date:
            charge.guilty = charge.accused.lapsed_in is not None and charge.accused.lapsed_in >= since


def inflict(month: Month, man: Character, penalty: Penalty, rank_when_tried: str, offence: str) -> None:
    table = month.tables[CourtsMartial]
    match penalty:
        case "A":
            die(month, man, f"faced a firing party for {offence}")
        case "B":
            send_away(month, man, Posting.Cause.SENTENCE, table.months_as_private, as_private=True)
        case "C":
            discharge(month, man, for_good=True)
            bar(month, man, THE_ARMY, None)
        case "D":
            send_away(month, man, Posting.Cause.SENTENCE, table.months_in_rank)
        case "E":
            demote(month, man, table.demoted_to.get(man.rank) or rank_below(man.rank))
        case "F":
            lose_appointments(month, man, military_only=True)
            man.brevet = ""
            demote(month, man, table.stripped_to.get(rank_when_tried, ""))
        case "G":
            lose_level(month, man)
        case "H":
            extra_duty(month, man, table.weeks_of_duty)


def demote(month: Month, man: Character, rank: str) -> None:
    """In a regiment he goes on down to the first rank that has a place for him."""
    if not 0 < Rank.grade(rank) < Rank.grade(man.rank):
        return
    while man.regiment and rank_below(rank) and not has_vacancy(month, man.regiment, rank, man):
        rank = rank_below(rank)
    set_rank(month, man, rank)
    month.tell(Demoted(man, rank_name(rank).lower()))
