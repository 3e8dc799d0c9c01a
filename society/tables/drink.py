from typing import Literal

from arcadia.engine.tables import Band, Table


class Escapade(Band, frozen=True):
    name: str
    status: int = 0
    favour: int = 0
    #: Crowns for each of his levels, won or spent.
    crowns_per_level: int = 0
    #: Whether a die multiplies those crowns.
    by_die: bool = False


class HisEscapade(Escapade, frozen=True, kw_only=True):
    outcome: Literal[
        "noticed", "roaring", "round", "wins", "entertains", "spends", "injured", "loses", "insult", "brawl", "disgrace"
    ]


class HerEscapade(Escapade, frozen=True, kw_only=True):
    outcome: Literal[
        "proposes", "impresses", "treated", "round", "shines", "spends",
        "mortified", "embarrasses", "flirts", "row", "leaves",
    ]  # fmt: skip
    crowns_per_her_level: int = 0


class Drink(Table, frozen=True):
    cost_per_level: int
    status: int
    he_is_drunk_on: int
    she_is_drunk_on: int
    injury: str
    highest_level_gaoled: int
    fine_per_level: int
    status_lost_if_unpaid: str
    his: tuple[HisEscapade, ...]
    hers: tuple[HerEscapade, ...]
