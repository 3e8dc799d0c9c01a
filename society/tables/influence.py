from typing import Annotated

from arcadia.engine.ranges import Crowns, FavourLevel, OnOneDie, between, length
from arcadia.engine.tables import Band, Table


class Personal(Band, frozen=True):
    favour: FavourLevel = 0


class Mistress(Band, frozen=True):
    favour: FavourLevel = 0
    if_influential: FavourLevel = 0


class Influence(Table, frozen=True):
    #: On 1d6: a bribe is reported on this or less, and pocketed on anything more up to the second.
    reported_on: OnOneDie
    pocketed_on: OnOneDie
    #: The price of each level, from 1.
    bribes: Annotated[tuple[Crowns, ...], length(9, 9)]
    personal: tuple[Personal, ...]
    mistress: tuple[Mistress, ...]
    #: The level of favour that moves each rank, office and position in the church.
    required: dict[str, Annotated[int, between(1, 9)]]
