from typing import Literal

from arcadia.engine.tables import Band, Figures, Table


class Return(Band, frozen=True):
    percent: int


class Trade(Figures, frozen=True):
    name: str
    #: What its rows are read by: the brigades committed for next summer, or last summer's average battle result.
    follows: Literal["brigades", "result"]
    returns: tuple[Return, ...]


class Investments(Table, frozen=True):
    block: int
    blocks_a_year: int
    #: Months of the year, from 1 for January.
    open_in: tuple[int, ...]
    kinds: dict[str, Trade]
