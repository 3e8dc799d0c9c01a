from typing import Annotated

from arcadia.engine.ranges import Count, Few, Modifier, Name, Percent, Sous, between
from arcadia.engine.tables import Figures, Table


class Improvement(Figures, frozen=True):
    name: Name
    #: Left out where it depends on what is built or hired.
    cost: Sous = 0


class Stronghold(Figures, frozen=True):
    name: Name
    toughness: Count
    armour: Count
    siege_bonus: Modifier
    defenders: Annotated[int, between(0, 10_000)]
    supplies: Count
    cost: Sous
    #: An earthwork keeps its armour when it is made of ice.
    earthwork: bool = False


class Ice(Figures, frozen=True):
    armour_percent: Percent
    supplies_percent: Percent
    cost_percent: Percent
    upkeep_percent: Percent


class Improvements(Table, frozen=True):
    most_prestige_items: Count
    attributes_per_increase: Few
    attributes_over_level_to_grow: Count
    ice: Ice
    improvements: dict[str, Improvement]
    fortifications: dict[str, Stronghold]
