"""Who must be in the field this month, and with whom."""

from collections.abc import Mapping, Set

from arcadia.engine.calendar import MONTHS_IN_A_SEASON, Date, Moon
from characters.models import Character, Posting, Rank, Whereabouts
from characters.month import Month
from characters.tables.army import FRONTIER, MERCENARIES
from military.models.war import Contract, Detachment, Plan, Tour
from military.rules.formation import (
    coming_summer,
    committed_units,
    in_summer,
    level_of_unit,
    plan_of,
    summer_unit,
    units_owed,
)
from military.rules.tours import new_tour, tour_of
from military.tables.mercenaries import Employment, Mercenaries


def june(date: Date) -> Date:
    return Date.of(coming_summer(date), Moon.JUNE)


def plan_in_force(month: Month, date: Date, unit: str = "") -> Plan | None:
    """The plan that has the armies, or this unit, in the field at that date."""
    plan = plan_of(month) if in_summer(date) and june(date) == june(month.date) else None
    return plan if plan and (not unit or unit in committed_units(month)) else None


def armies_fight(month: Month, date: Date) -> bool:
    return in_summer(date) and (date.closes_season or month.switches.battles == "monthly")


def detachment(month: Month, unit: str, date: Date) -> Detachment | None:
    return next((each for each in month.world.where(Detachment, regiment=unit) if each.until >= date), None)


def employment(month: Month) -> Employment | None:
    """The mercenary company's, this season."""
    contract = next((each for each in month.world.all(Contract) if each.until >= month.date), None)
    return month.tables[Mercenaries].employments.get(contract.employment) if contract else None


def in_garrison(month: Month, tour: Tour) -> bool:
    """A mercenary whose company is abroad with no war to fight."""
    return tour.unit == MERCENARIES and (work := employment(month)) is not None and not work.fights


def postings_in_force(month: Month, man: Character) -> list[Posting]:
    """A clergyman's are served on a mission instead."""
    postings = [] if man.church else month.world.where(Posting, man=man)
    return sorted((each for each in postings if each.begins <= month.date), key=lambda each: (each.begins, each.key))


def can_march(man: Character) -> bool:
    return man.in_paris and not man.ill


def penal_tour(month: Month, man: Character) -> Tour | None:
    """The tour that a posting starts for him, if he is free to go and is not on the frontier already."""
    if not (postings := postings_in_force(month, man)):
        return None
    tour = tour_of(month, man)
    if not (can_march(man) or man.whereabouts == Whereabouts.FRONT) or (tour and tour.unit == FRONTIER):
        return None
    tour = new_tour(man, FRONTIER, month.date, ends=month.date)
    tour.rank = Rank.PRIVATE if any(each.as_private for each in postings) else ""
    return tour


def summer_tour(month: Month, man: Character) -> Tour | None:
    unit = summer_unit(month, man)
    return new_tour(man, unit, june(month.date)) if unit else None


def units_in_the_field(month: Month) -> dict[str, Date]:
    """Each that has a claim on its men this month, with the month in which it marched."""
    committed: Set[str] = committed_units(month) if in_summer(month.date) else frozenset()
    units = dict.fromkeys(committed, june(month.date))
    for each in month.world.all(Detachment):
        if each.volunteered and each.until >= month.date:
            units[each.regiment] = each.until + (1 - MONTHS_IN_A_SEASON)
    if (work := employment(month)) and work.away:
        units[MERCENARIES] = month.date.season_start
    return units


def call_up(month: Month, man: Character, units: Mapping[str, Date]) -> Tour | None:
    """The tour that he owes to one of these units."""
    unit = next((each for each in units_owed(month, man) if each in units), None)
    return new_tour(man, unit, units[unit]) if unit else None


def strays_tour(month: Month, man: Character) -> Tour:
    """For a man whom a GM or a scenario has put at the front: he has been with his own unit since the season began."""
    unit = next((each for each in units_owed(month, man) if level_of_unit(month, each)), man.regiment)
    return new_tour(man, unit if level_of_unit(month, unit) else FRONTIER, month.date.season_start)


def expected_tour(month: Month, man: Character) -> Tour | None:
    """The tour that he will be on once the month has opened, for a page that looks ahead to it."""
    if tour := penal_tour(month, man) or tour_of(month, man):
        return tour
    if man.whereabouts == Whereabouts.FRONT:
        return strays_tour(month, man)
    return call_up(month, man, month.cached(units_in_the_field)) if can_march(man) else None
