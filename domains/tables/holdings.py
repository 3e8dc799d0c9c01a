from typing import Annotated

from arcadia.engine.ranges import (
    Crowns,
    Few,
    Level,
    Name,
    Percent,
    Positive,
    Sous,
    StatusPoints,
    between,
    length,
    one_of,
)
from arcadia.engine.tables import Table
from domains.models.holdings import Post

OfficialKey = Annotated[str, one_of(*Post.values[1:])]


class Holdings(Table, frozen=True):
    price: Crowns
    titled_price_percent: Percent
    minimum_level: Level
    sous_per_crown: Positive
    starting_treasury: Sous
    starting_settlements: Annotated[tuple[Annotated[int, between(1, 4)], ...], length(1, 9)]
    starting_officials: tuple[OfficialKey, ...]
    #: The names of the levels of settlement, from level 1.
    levels: Annotated[tuple[Name, ...], length(4, 9)]
    attributes_over_level: Few
    population_per_level: Positive
    #: Loyalty and Prosperity run from minus this to this.
    greatest_rating: Positive
    levels_per_status: Positive
    status_per_prestige_item: StatusPoints
