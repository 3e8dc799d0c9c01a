from arcadia.engine.tables import Figures, Table


class Improvement(Figures, frozen=True):
    name: str
    #: Left out where it depends on what is built or hired.
    cost: int = 0


class Stronghold(Figures, frozen=True):
    name: str
    toughness: int
    armour: int
    siege_bonus: int
    defenders: int
    supplies: int
    cost: int
    #: An earthwork keeps its armour when it is made of ice.
    earthwork: bool = False


class Ice(Figures, frozen=True):
    armour_percent: int
    supplies_percent: int
    cost_percent: int
    upkeep_percent: int


class Improvements(Table, frozen=True):
    most_prestige_items: int
    attributes_per_increase: int
    attributes_over_level_to_grow: int
    ice: Ice
    improvements: dict[str, Improvement]
    fortifications: dict[str, Stronghold]
