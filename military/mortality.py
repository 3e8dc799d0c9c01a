"""Measures how deadly a summer is, by fighting many through the real rules."""

from collections import Counter
from collections.abc import Iterator

from arcadia.engine.calendar import MONTHS_IN_A_SEASON, Date, Moon
from arcadia.engine.dice import Dice, derive
from arcadia.engine.tables import Tables
from arcadia.engine.world import World
from characters.models import Character, Rank, Whereabouts
from characters.month import Month
from characters.rules.health import heal_and_sicken
from characters.tables.army import FRONTIER, Army
from military.models.war import Tour
from military.rules import front, plans, succession
from military.rules.formation import HEADQUARTERS, STAFFS, Level, numbered
from military.rules.tours import new_tour, set_out
from military.tables.regiments import Regiments
from society.rules.offices import establish_offices, open_post, seat

JUNE = Date.of(1626, Moon.JUNE)
HIGH_ENOUGH_FOR_ANY_RANK = 12
#: A regiment's key and a rank. Generals have no regiment.
Station = tuple[str, str]


def stations(month: Month) -> Iterator[Station]:
    army = month.tables[Army]
    for key, corps in {**army.regiments, FRONTIER: army.frontier}.items():
        yield from ((key, rank) for rank in corps.ranks)
    yield from (("", rank) for rank in (Rank.BRIGADIER_GENERAL, Rank.LT_GENERAL, Rank.GENERAL))


def station_a_man(month: Month, regiment: str, rank: str) -> Character:
    name = f"{regiment} {rank}"
    ability = month.roll(month.tables[Regiments].npc_ability, name, "military ability").total
    man = Character(name=name, arrived=JUNE, social_level=HIGH_ENOUGH_FOR_ANY_RANK, ability_halves=2 * ability)
    month.world.add(man, name)
    if regiment == FRONTIER:
        set_out(month, new_tour(man, FRONTIER, JUNE)).rank = rank
        return man
    man.regiment, man.rank = regiment, rank
    commands: dict[str, tuple[Level, str]] = {
        Rank.BRIGADIER_GENERAL: (Level.BRIGADE, month.pick(list(month.tables[Army].brigades), name, "brigade")),
        Rank.LT_GENERAL: (Level.DIVISION, numbered(Level.DIVISION, 1)),
        Rank.GENERAL: (Level.ARMY, HEADQUARTERS),
    }
    if rank in commands:
        level, unit = commands[rank]
        seat(month, man, open_post(month, STAFFS[level].commander, unit))
    return man


def one_summer(tables: Tables, seed: str) -> dict[Station, bool]:
    """Whether each man who marched was killed. A prisoner's later fate is not counted."""
    world = World()
    month = Month(JUNE, world, tables, Dice(seed, seed))
    establish_offices(month)
    men = {station: station_a_man(month, *station) for station in stations(month)}
    succession.commission_npcs(month)
    plans.make_first_plans(month)
    plans.march(month)
    marched = {tour.man for tour in world.all(Tour)}
    for passed in range(MONTHS_IN_A_SEASON):
        month = Month(JUNE + passed, world, tables, Dice(derive(seed, passed), derive(seed, passed, "secret")))
        for step in (front.wage_war, heal_and_sicken, succession.fill_places):
            step(month)
    return {station: man.whereabouts == Whereabouts.DEAD for station, man in men.items() if man in marched}


def death_rates(battles: str, summers: int, seed: int) -> dict[Station, float]:
    tables = Tables.under({"switches": {"battles": battles, "illness": False}})
    marched: Counter[Station] = Counter()
    killed: Counter[Station] = Counter()
    for summer in range(summers):
        for station, dead in one_summer(tables, derive("mortality", seed, summer)).items():
            marched[station] += 1
            killed[station] += dead
    return {station: killed[station] / count for station, count in marched.items()}
