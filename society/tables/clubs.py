from arcadia.engine.ranges import Crowns, Level, Months, Name, Percent, Positive, Price, StatusPoints
from arcadia.engine.tables import Band, Figures, Table
from characters.tables.references import PositionKey, RankOrNone


class Club(Figures, frozen=True):
    name: Name
    #: 1 is the best.
    rank: Positive
    dues: Crowns
    status: StatusPoints
    minimum_bet: Price
    divisor: Price
    #: With none, the house takes any stake.
    limit: Price | None = None
    #: Any one of these admits him.
    minimum_level: Level | None = None
    army_rank: RankOrNone = ""
    cavalry_rank: RankOrNone = ""
    clergy: tuple[PositionKey, ...] = ()
    ministers: bool = False

    ordered = {"minimum_bet": "limit"}

    def __str__(self) -> str:
        return self.name


class Toadying(Band, frozen=True):
    status: StatusPoints


class Clubs(Table, frozen=True):
    months_barred: Months
    rank_of_no_club: Positive
    levels_per_toady_status: Positive
    party_status_percent: Percent
    toadying: tuple[Toadying, ...]
    clubs: dict[str, Club]
