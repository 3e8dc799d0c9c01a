"""The clergy's pay, status and duties, and the season's preferments."""

from collections.abc import Iterator

from arcadia.engine.dice import Target
from arcadia.engine.events import Line
from characters import hooks
from characters.foresight import foreseen, unforeseen
from characters.models import Character
from characters.month import Month, RuleState
from characters.order import Duty
from characters.rules.names import npc_name
from characters.rules.records import bar, barred
from society.events.appointments import AppointedBy, Outdone
from society.events.church import Demoted, NeglectedFlock, NoVacancy, NpcPreferred, PlaceFellVacant, Preferred
from society.models.church import Cleric
from society.orders.church import ChurchDuty
from society.rules.clergy import churchmen, clerics, position_of, set_position, vacancies
from society.rules.preferment import Aspirants, suit_for
from society.tables.church import Church

#: A `Bar` with this door stops his pay.
STIPEND = "church-stipend"
#: The gazette follows the NPCs of positions with no more places than this.
PRELATES = 2


class Negligent(RuleState, set[str]):
    """Those who left this month's duties short."""


@hooks.income.join
def income(month: Month, man: Character) -> Iterator[Line]:
    if (position := position_of(month, man)) and man.on_duty and not barred(month, man, STIPEND, "the treasury"):
        yield Line(f"Pay as {position.name}", position.pay)


@hooks.standing.join
def standing(month: Month, man: Character) -> Iterator[Line]:
    if (position := position_of(month, man)) and man.on_duty and man.key not in month.state(Negligent):
        yield Line(position.name, status=position.status)


@hooks.duties.join
def duties(month: Month, man: Character) -> Iterator[Duty]:
    if (position := position_of(month, man)) and position.duty_weeks:
        yield Duty(position.duty_weeks, ChurchDuty())


@foreseen(lambda month, man: man.church)
def review_duties(month: Month) -> None:
    for key, position in month.tables[Church].positions.items():
        for man in month.world.where(Character, church=key) if position.duty_weeks else ():
            if man.in_paris and not man.ill and month.diary(man).duties.get(ChurchDuty.duty, 0) < position.duty_weeks:
                month.state(Negligent).add(man.key)
                man.lapsed_in = month.date
                bar(month, man, STIPEND, 1)
                month.tell(NeglectedFlock(man))


def demote(month: Month, man: Character) -> None:
    """He is a plain priest again, and his place is vacant until the next season."""
    lowest = month.tables[Church].lowest
    if man.church not in ("", lowest):
        month.tell(Demoted(man, man.church))
        set_position(month, man, lowest)


@hooks.vacate.join
def vacate(month: Month, man: Character) -> None:
    if man.alive:
        demote(month, man)


def ordain(month: Month, key: str) -> list[Cleric]:
    """NPCs take the places that are left, and give way to any character whom the GM has put in one."""
    room = vacancies(month, key)
    for cleric in clerics(month, key)[: max(-room, 0)]:
        month.world.remove(cleric)
    return [month.world.add(Cleric(name=npc_name(month, key), position=key), key) for _ in range(room)]


def ordain_npcs(month: Month) -> None:
    for key in month.tables[Church].positions:
        ordain(month, key)


@unforeseen(lambda month, man: man.key in month.state(Aspirants))
def grant_preferment(month: Month) -> None:
    """From the cardinal down, so that each promotion frees a place for the rank below."""
    if not month.date.opens_season:
        return
    table, aspirants = month.tables[Church], month.state(Aspirants)
    for key, position in reversed(table.positions.items()):
        prelate = position.places <= PRELATES
        for cleric in clerics(month, key):
            if not month.attempt(Target(table.falls_vacant_on + 1, "1d6"), cleric, "keeping his place", secret=True):
                month.world.remove(cleric)
                if prelate:
                    month.tell(PlaceFellVacant(cleric.name, position.name))
        choose_among(month, aspirants, key)
        for cleric in ordain(month, key):
            if prelate:
                month.tell(NpcPreferred(cleric.name, position.name))


def choose_among(month: Month, aspirants: Aspirants, key: str) -> None:
    room, position = vacancies(month, key), month.tables[Church].positions[key]
    candidates = (man for step in position.steps for man in churchmen(month, step) if man.key in aspirants)
    favoured = []
    for man in sorted(candidates, key=month.precedence):
        if suit := suit_for(month, man, key):
            if room <= 0:
                month.tell(NoVacancy(man, position.name))
            elif merit := suit.hear(month):
                favoured.append((merit, suit))
    for place, (_, suit) in enumerate(sorted(favoured, key=lambda each: each[0], reverse=True)):
        if place >= room:
            month.tell(Outdone(suit.man, position.name))
            continue
        del aspirants[suit.man.key]
        month.diary(suit.man).accepted = True
        month.tell(Preferred(suit.man, position.name, position.status))
        set_position(month, suit.man, key)
        if suit.patron.man:
            month.tell(AppointedBy(suit.patron.man, suit.man, position.name))


@hooks.bears_name.join
def bears_name(month: Month, name: str) -> bool:
    return month.world.first(Cleric, name=name) is not None
