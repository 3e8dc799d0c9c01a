from typing import NamedTuple

from arcadia.engine.dice import Target
from characters import hooks
from characters.decisions import Decision
from characters.models import Character
from characters.month import Month, RuleState
from characters.petitions import ROLL, Petition, Policy
from society.events.academy import ThesisAccepted, ThesisRejected
from society.models.arts import Laurels
from society.rules.arts import Judge, Notice, laurels_of, post_notice
from society.rules.offices import holder
from society.tables.academy import Academy

THESES = Policy("thesis", "Theses submitted to my academy", default=ROLL, switch="arts")
CHAIRMAN = Judge("chairman-of-the-royal-academy-of-science", "the Chairman", "thesis", THESES)


class Thesis(NamedTuple):
    author: Character
    title: str
    weeks: int


class Submitted(RuleState, list[Thesis]):
    """This month's."""


def weeks_of_research(month: Month, man: Character) -> int:
    laurels = month.world.first(Laurels, man=man)
    return laurels.weeks_of_research if laurels else 0


def acceptance(month: Month, weeks: int) -> Target:
    table = month.tables[Academy]
    further = min(weeks - table.weeks_for_thesis, table.most_further_weeks)
    return Target(table.accepted_on, "1d6", [("further research", -further)], fails_on=1)


@hooks.decisions.join
def decisions(month: Month, man: Character) -> list[Decision]:
    weeks = weeks_of_research(month, man)
    return CHAIRMAN.rolls(month, acceptance(month, weeks)) if weeks >= month.tables[Academy].weeks_for_thesis else []


def petition_for(month: Month, thesis: Thesis) -> Petition | None:
    text = f"{thesis.author} submits “{thesis.title}”, the fruit of {thesis.weeks} weeks’ research."
    return CHAIRMAN.petition(month, thesis.author, thesis.title, text)


def judge_theses(month: Month) -> None:
    for thesis in month.state(Submitted):
        if thesis.author.alive:
            judge(month, thesis)


def judge(month: Month, thesis: Thesis) -> None:
    """A Chairman's own thesis is left to the dice."""
    table, man, chairman = month.tables[Academy], thesis.author, holder(month, CHAIRMAN.office)
    accepted = CHAIRMAN.accepts(month, man, petition_for(month, thesis), acceptance(month, thesis.weeks))
    if accepted:
        month.award(man, table.status, "A thesis accepted")
        laurels = laurels_of(month, man)
        laurels.theses += 1
        if laurels.theses % table.theses_per_title_attempt == 0:
            month.diary(man).title_claims.append("his services to learning")
    verdict = (ThesisAccepted if accepted else ThesisRejected)(man, thesis.title, None if chairman is man else chairman)
    post_notice(month, verdict, Notice(thesis.title, man.name, "accepted" if accepted else "rejected", accepted))
