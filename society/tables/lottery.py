from typing import Annotated

from arcadia.engine.ranges import Positive, Rate, Share, StatusPoints, between
from arcadia.engine.tables import Table


class Lottery(Table, frozen=True):
    price: Rate
    most_a_month: Positive
    held_by_npcs: Annotated[int, between(0, 10_000)]
    prize_percent: Share
    director_percent: Share
    status: StatusPoints
