from typing import Annotated

from arcadia.engine.ranges import Count, Few, Filled, Modifier, Name, Sous, key_of
from arcadia.engine.tables import Figures, Table

TroopKey = Annotated[str, key_of("troops.troops")]


class Temper(Figures, frozen=True):
    name: Name
    #: The troops with which he starts, if any, and those that he hires.
    garrison: tuple[TroopKey, ...]
    hires: TroopKey
    #: How often he thinks of each course: build, arm, rule, court, treat, agitate, raid, please and pray.
    leanings: dict[str, Count]


class Lords(Table, frozen=True):
    thoughts: Few
    raids_at_relationship: Modifier
    restless_at_loyalty: Modifier
    keeps_at_most: Sous
    builds: Annotated[tuple[Annotated[str, key_of("improvements.improvements")], ...], Filled]
    tempers: dict[str, Temper]
