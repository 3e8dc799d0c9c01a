from arcadia.engine.tables import Band, Figures, Table


class Club(Figures, frozen=True):
    name: str
    #: 1 is the best.
    rank: int
    dues: int
    status: int
    minimum_bet: int
    divisor: int
    #: With none, the house takes any stake.
    limit: int | None = None
    #: Any one of these admits him.
    minimum_level: int | None = None
    army_rank: str = ""
    cavalry_rank: str = ""
    clergy: tuple[str, ...] = ()
    ministers: bool = False

    def __str__(self) -> str:
        return self.name


class Toadying(Band, frozen=True):
    status: int


class Clubs(Table, frozen=True):
    months_barred: int
    rank_of_no_club: int
    levels_per_toady_status: int
    party_status_percent: int
    toadying: tuple[Toadying, ...]
    clubs: dict[str, Club]
