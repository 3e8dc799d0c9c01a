from typing import Any

from characters.models import Character, Grievance, Rank, Weapon, Whereabouts
from characters.month import Month
from characters.rules.money import principal
from characters.rules.records import give_cause
from characters.tables.army import FRONTIER, MERCENARIES, Army
from characters.tables.peerage import Peerage
from characters.tables.property import Property
from turns.simulation.scenarios.file import Man, Scenario, ScenarioError, known

ORDER = 0
MONTHS_IN_PARIS = 12


def stage(month: Month, scenario: Scenario) -> None:
    men = month.world.keyed(Character)
    for listed in scenario.characters:
        if listed.name in men:
            raise ScenarioError(f"Two characters are named {listed.name}.")
        month.world.put(character(month, listed), listed.name)
    for cause in scenario.causes:
        by, against = (men[known(name or "?", men, "character")] for name in (cause.by, cause.against))
        give_cause(month, by, against, Grievance.Kind.INSULT)


def character(month: Month, listed: Man) -> Character:
    tables, full = month.tables, listed.strength * listed.con
    regiment = known(listed.regiment, [*tables[Army].regiments, FRONTIER, MERCENARIES], "regiment")
    rank = known(listed.rank, Rank.values, "rank") or (Rank.PRIVATE if regiment and not listed.church else "")
    if rank and not tables[Army].terms(regiment, rank):
        raise ScenarioError(f"{listed.name} is a {rank}, and so needs a regiment.")
    arrived = month.date + -MONTHS_IN_PARIS
    man = Character(
        name=listed.name,
        arrived=arrived,
        whereabouts=known(listed.whereabouts, Whereabouts.values, "whereabouts") or Whereabouts.PARIS,
        social_level=listed.sl,
        peak_level=listed.sl,
        cash=listed.cash,
        allowance=listed.allowance,
        strength=listed.strength,
        constitution=listed.con,
        endurance=full if listed.end is None else min(listed.end, full),
        ability_halves=round(listed.ma * 2),
        ill=listed.ill,
        residence=known(listed.property, tables[Property].residences, "property"),
        title=known(listed.title, tables[Peerage].titles, "title"),
        regiment=regiment,
        rank=rank,
        rank_since=arrived if rank else None,
    )
    for weapon in Weapon.values:
        man.set_expertise(weapon, listed.exp)
    return man


def plain(number: float) -> int | float:
    return int(number) if number.is_integer() else number


def facts(month: Month, man: Character) -> dict[str, Any]:
    as_named = ("cash", "ill", "whereabouts", "club", "regiment", "rank", "brevet", "title", "church")
    return {
        "sl": man.social_level,
        "sp": man.status,
        **{name: getattr(man, name) for name in (*as_named, "mentions", "horses")},
        "debt": principal(month, man),
        "str": man.strength,
        "con": man.constitution,
        "end": man.endurance,
        "ma": plain(man.ability_halves / 2),
        **{f"exp.{weapon}": plain(man.expertise(weapon)) for weapon in Weapon.values},
    }
