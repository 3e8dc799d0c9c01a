from typing import Literal

from arcadia.engine.ranges import FavourLevel, OnTwoDice, Rate, Score, SignedRate, StatusPoints, Throw
from arcadia.engine.tables import Band, Table


class Escapade(Band, frozen=True):
    name: str
    status: StatusPoints = 0
    favour: FavourLevel = 0
    #: Crowns for each of his levels, won or spent.
    crowns_per_level: SignedRate = 0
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
    crowns_per_her_level: SignedRate = 0


class Drink(Table, frozen=True):
    cost_per_level: Rate
    status: StatusPoints
    he_is_drunk_on: OnTwoDice
    she_is_drunk_on: OnTwoDice
    injury: Throw
    highest_level_gaoled: Score
    fine_per_level: Rate
    status_lost_if_unpaid: Throw
    his: tuple[HisEscapade, ...]
    hers: tuple[HerEscapade, ...]
