from typing import Annotated, Literal

from arcadia.engine.ranges import Count, MonthOfYear, Name, Price, between, length
from arcadia.engine.tables import Band, Figures, Table


class Return(Band, frozen=True):
    percent: Annotated[int, between(-100, 1000)]


class Trade(Figures, frozen=True):
    name: Name
    #: What its rows are read by: the brigades committed for next summer, or last summer's average battle result.
    follows: Literal["brigades", "result"]
    returns: tuple[Return, ...]


class Investments(Table, frozen=True):
    block: Price
    blocks_a_year: Count
    #: Months of the year, from 1 for January.
    open_in: Annotated[tuple[MonthOfYear, ...], length(1, 12)]
    kinds: dict[str, Trade]
