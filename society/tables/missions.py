from typing import Annotated

from arcadia.engine.ranges import Name, OnTwoDice, Rate, StatusPoints, Term, between
from arcadia.engine.tables import Figures, Table


class Location(Figures, frozen=True):
    name: Name
    #: On 2d6. Above it he dies, and on it exactly he falls ill.
    death: OnTwoDice
    loot: OnTwoDice
    loot_dice: Annotated[int, between(1, 20)]


class Missions(Table, frozen=True):
    months: Term
    status: StatusPoints
    crowns_per_pip: Rate
    #: One mission serves up to so many months of a sentence.
    months_of_sentence: Term
    locations: dict[str, Location]
