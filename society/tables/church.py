from typing import Annotated

from arcadia.engine.ranges import (
    Count,
    Crowns,
    FavourLevel,
    Level,
    Modifier,
    Name,
    Needed,
    OnOneDie,
    Rate,
    StatusPoints,
    WeeksOfMonth,
    key_of,
)
from arcadia.engine.tables import Figures, Table
from characters.tables.references import PositionKey


class Position(Figures, frozen=True):
    name: Name
    minimum_level: Level
    status: StatusPoints
    pay: Crowns
    favour: FavourLevel
    #: The SP that the subject of his sermon gains or loses, and the crowns collected for each pip of a die.
    sermon: Count
    collection: Rate
    duty_weeks: WeeksOfMonth = 0
    #: How many there are; anyone may be a priest.
    places: Count = 0
    die: Needed = 0
    #: Who chooses: the senior holder of this position, or the `king`.
    patron: Annotated[str, key_of("church.positions", also=("king",), blank=True)] = ""
    #: The positions from which it is reached, each with its modifier.
    steps: dict[PositionKey, Modifier] = {}


class Church(Table, frozen=True):
    falls_vacant_on: OnOneDie
    #: From the lowest to the highest.
    positions: dict[str, Position]

    @property
    def lowest(self) -> str:
        return next(iter(self.positions))
