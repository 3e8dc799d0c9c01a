from arcadia.engine.tables import Figures, Table


class Position(Figures, frozen=True):
    name: str
    minimum_level: int
    status: int
    pay: int
    favour: int
    #: The SP that the subject of his sermon gains or loses, and the crowns collected for each pip of a die.
    sermon: int
    collection: int
    duty_weeks: int = 0
    #: How many there are; anyone may be a priest.
    places: int = 0
    die: int = 0
    #: Who chooses: the senior holder of this position, or the `king`.
    patron: str = ""
    #: The positions from which it is reached, each with its modifier.
    steps: dict[str, int] = {}


class Church(Table, frozen=True):
    falls_vacant_on: int
    #: From the lowest to the highest.
    positions: dict[str, Position]

    @property
    def lowest(self) -> str:
        return next(iter(self.positions))
