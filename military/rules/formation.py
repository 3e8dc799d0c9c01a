"""The shape that a plan gives the armies, and who must march with them."""

from collections.abc import Set
from enum import IntEnum
from typing import NamedTuple

from arcadia.engine.calendar import Date, Moon
from characters.models import Character, Rank
from characters.month import Month
from characters.tables.army import FRONTIER, Army
from military.models.war import Plan
from military.tables.plans import Plans
from society.rules.offices import excused_from_marching, offices_of

FRONTIER_BRIGADE = "frontier-brigade"
#: Armies hold divisions, and divisions brigades, all by key.
Formation = dict[str, dict[str, list[str]]]


class Level(IntEnum):
    BATTALION = 1
    REGIMENT = 2
    BRIGADE = 3
    DIVISION = 4
    ARMY = 5

    @property
    def noun(self) -> str:
        return self.name.lower()


class Staff(NamedTuple):
    """The offices of one command."""

    commander: str
    adjutant: str
    others: tuple[str, ...]

    @property
    def offices(self) -> tuple[str, ...]:
        return tuple(filter(None, (self.commander, self.adjutant, *self.others)))


STAFFS = {
    Level.REGIMENT: Staff("", "regiment-adjutant", ("regimental-chaplain",)),
    Level.BRIGADE: Staff("brigadier", "brigade-major", ("aide-to-brigadier-general",)),
    Level.DIVISION: Staff("division-commander", "division-adjutant", ("aide-to-lieutenant-general",)),
    Level.ARMY: Staff("army-commander", "army-adjutant", ("aide-to-general", "quartermaster-general")),
}
#: These ride with the marshal, who rides with the first army.
MARSHALS_SUITE = ("aide-to-field-marshal", "chaplain-of-the-army")
FIELD_OFFICES = frozenset(kind for staff in STAFFS.values() for kind in staff.offices)


def ordinal(number: int) -> str:
    return f"{number}{ {1: 'st', 2: 'nd', 3: 'rd'}.get(number, 'th') }"


def numbered(level: Level, number: int) -> str:
    return f"{ordinal(number)}-{level.noun}"


HEADQUARTERS = numbered(Level.ARMY, 1)


def level_of_unit(month: Month, unit: str) -> Level | None:
    army = month.tables[Army]
    if army.corps(unit):
        return Level.REGIMENT
    if unit in army.brigades or unit == FRONTIER_BRIGADE:
        return Level.BRIGADE
    return next((level for level in (Level.DIVISION, Level.ARMY) if unit.endswith(f"-{level.noun}")), None)


def unit_name(month: Month, unit: str) -> str:
    army = month.tables[Army]
    known = army.corps(unit) or army.brigades.get(unit)
    return known.name if known else " ".join(word.capitalize() for word in unit.split("-"))


def regiments_of(month: Month, brigade: str) -> list[str]:
    if brigade == FRONTIER_BRIGADE:
        return [FRONTIER]
    return [key for key, regiment in month.tables[Army].regiments.items() if regiment.brigade == brigade]


def coming_summer(date: Date) -> int:
    """The year of this summer, or from September of the next."""
    return date.year + (date.month >= Moon.SEPTEMBER)


def in_summer(date: Date) -> bool:
    return date.season == "summer"


def plan_of(month: Month) -> Plan | None:
    return month.world.first(Plan, year=coming_summer(month.date))


def formation(month: Month, plan: Plan) -> Formation:
    """Brigades are dealt round the divisions, and divisions round the armies. The frontier joins the last division."""
    known = month.tables[Army].brigades
    brigades = [key for key in month.tables[Plans].commitment(plan.commitment).brigades if key in known]
    count = max(min(plan.divisions, len(brigades) + 1), 1)
    divisions = [(numbered(Level.DIVISION, n + 1), brigades[n::count]) for n in range(count)]
    divisions[-1][1].append(FRONTIER_BRIGADE)
    armies = max(min(plan.armies, count), 1)
    return {numbered(Level.ARMY, n + 1): dict(divisions[n::armies]) for n in range(armies)}


def committed_units(month: Month) -> Set[str]:
    """Every army, division, brigade and regiment that goes to the coming summer's war."""
    plan, units = plan_of(month), set()
    for army, divisions in (formation(month, plan) if plan else {}).items():
        for division, brigades in divisions.items():
            units |= {army, division, *brigades, *(key for each in brigades for key in regiments_of(month, each))}
    return units


def units_owed(month: Month, man: Character) -> list[str]:
    """The units with which he must serve if they take the field: his staff post comes before his regiment."""
    held = offices_of(month, man)
    if not (held or man.rank) or excused_from_marching(month, man):
        return []
    units = [post.unit for post in held if post.kind in FIELD_OFFICES]
    if man.rank == Rank.MARSHAL or any(post.kind in MARSHALS_SUITE for post in held):
        units.insert(0, HEADQUARTERS)
    return [*units, man.regiment] if man.regiment else units


def summer_unit(month: Month, man: Character) -> str | None:
    """Where he will serve this summer, if anywhere."""
    owed = units_owed(month, man)
    committed = committed_units(month) if owed else frozenset()
    return next((unit for unit in owed if unit in committed), None)


def brigade_names(month: Month, column: int) -> list[str]:
    return [unit_name(month, key) for key in month.tables[Plans].commitment(column).brigades]


def missions_in_words(month: Month, plan: Plan, column: int) -> list[str]:
    table = month.tables[Plans]
    brigades = (*table.commitment(plan.commitment).brigades, FRONTIER)
    return [f"{table.mission(key, column).label.lower()} for the {unit_name(month, key)}" for key in brigades]
