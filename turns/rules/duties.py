"""Duties that a sheet leaves short replace its rest weeks, last first, and are forced once no other week is left."""

from collections.abc import Sequence

from characters import hooks
from characters.models import Character
from characters.month import Month
from characters.order import Activity
from characters.orders.duties import SHIRK
from characters.orders.health import Rest


def owed(month: Month, man: Character) -> list[Activity]:
    """One activity for each week that he still owes."""
    if man.ill or not man.in_paris or not (duties := hooks.duties.collect(month, man)) or SHIRK.of(month, man):
        return []
    done = month.diary(man).duties
    return [activity for weeks, activity in duties for _ in range(weeks - done.get(activity.duty, 0))]


def left_short(owing: Sequence[Activity], weeks: Sequence[Sequence[Activity]]) -> list[Activity]:
    """The duties that these weeks' first choices do not cover."""
    short = list(owing)
    for alternatives in weeks:
        covered = next((each for each in short if alternatives and each.duty == alternatives[0].duty), None)
        if covered:
            short.remove(covered)
    return short


def is_rest(alternatives: Sequence[Activity]) -> bool:
    return not alternatives or isinstance(alternatives[0], Rest)


def in_place_of_rest(owing: Sequence[Activity], later: Sequence[Sequence[Activity]]) -> Activity | None:
    """The duty that takes this week's rest, if the later weeks have too few rests to hold them all."""
    short = left_short(owing, later) if owing else ()
    return short[0] if short and len(short) > sum(map(is_rest, later)) else None
