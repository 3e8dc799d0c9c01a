"""A guest list: names, regiments, officers, a lowest social level, or anyone at all."""

from collections import ChainMap, defaultdict
from collections.abc import Mapping, Sequence
from functools import lru_cache
from math import inf
from typing import Any

from arcadia.engine.tables import Tables
from characters.models import Character, Rank
from characters.month import Month
from characters.tables.army import Army, Regiment

ANYONE, OFFICERS = "anyone", "officers"
LEVELS = range(1, 100)
HIGHEST_LEVEL_OFFERED = 20


def classes_of_guest(tables: Tables) -> dict[str, Any]:
    return {**{str(level): level for level in LEVELS}, **tables[Army].regiments}


def possible_guests(month: Month) -> Mapping[str, Any]:
    """Those who died this month are here, so that a guest's death does not call off the evening."""
    men: Any = month.world.keyed(Character)
    return ChainMap(month.tables.derived(classes_of_guest), men, {ANYONE: ANYONE, OFFICERS: OFFICERS})


def worth_offering(month: Month, host: Character, guest: Any) -> bool:
    if isinstance(guest, Character):
        return guest.alive and guest is not host
    return not isinstance(guest, int) or 1 < guest <= HIGHEST_LEVEL_OFFERED


def described(guest: Any) -> str:
    if isinstance(guest, int):
        return f"Anyone of level {guest} or above"
    if isinstance(guest, Regiment):
        return f"Anyone in the {guest}"
    return {ANYONE: "Anyone at all", OFFICERS: "Any officer"}[guest] if isinstance(guest, str) else str(guest)


def who_may_come(month: Month, guests: Sequence[str]) -> str:
    """“anyone of level 8 or above, or any officer”. It does not say who is named."""
    known = [guest for entry in guests if (guest := possible_guests(month).get(entry))]
    if ANYONE in known or 1 in known:
        return "anyone"
    classes = [described(guest) for guest in known if not isinstance(guest, Character)]
    named = ["those whom its host has named"] * (len(classes) < len(known) or not known)
    return ", or ".join([words[0].lower() + words[1:] for words in classes] + named)


def on_list(guests: tuple[str, ...], man: Character) -> bool:
    if ANYONE in guests or man.key in guests or (man.regiment and man.regiment in guests):
        return True
    if OFFICERS in guests and man.ranks_at_least(Rank.SUBALTERN):
        return True
    return man.social_level >= lowest_level(guests)


@lru_cache(maxsize=1024)
def lowest_level(guests: tuple[str, ...]) -> float:
    """That the list admits whoever he is."""
    return min(map(int, filter(str.isdecimal, guests)), default=inf)


def named(month: Month, guests: Sequence[str]) -> list[Character]:
    return [month.living[entry] for entry in dict.fromkeys(guests) if entry in month.living]


def would_be_guests(month: Month, week: int) -> dict[str, set[str]]:
    """By host, everyone whose sheet names him for that week."""
    hopefuls = defaultdict(set)
    for key, sheet in month.sheets.items():
        for activity in sheet.weeks[week - 1]:
            for host in activity.partners(key):
                hopefuls[host].add(key)
    return hopefuls


def queue_for(month: Month, host: Character, guests: tuple[str, ...]) -> list[Character]:
    """All who might come, as a full house would admit them: those whom the host named, and then the greatest."""
    return month.cached(queue_in_week, month.week, host.key, guests)


def queue_in_week(month: Month, week: int, host: str, guests: tuple[str, ...]) -> list[Character]:
    hopefuls = named(month, [*guests, *month.cached(would_be_guests, week).get(host, ())])
    welcome = (man for man in hopefuls if on_list(guests, man))
    return sorted(welcome, key=lambda man: (man.key not in guests, month.precedence(man)))
