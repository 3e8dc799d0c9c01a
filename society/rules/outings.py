"""Who has gone out this week. An order only brings a man to the door: the evening begins once everybody is there."""

from collections import defaultdict
from typing import TYPE_CHECKING

from msgspec import Struct

from characters.models import Character
from characters.month import Month, Place, RuleState
from characters.tables.property import Residence
from society.models.ladies import Lady
from society.tables.clubs import Club
from society.tables.marriage import Service

if TYPE_CHECKING:
    from society.orders.gambling import Bets


class Outing(Struct):
    man: Character
    venue: str
    setting: Club | Residence | Service | None = None
    lady: Lady | None = None
    host: Character | None = None
    treats: bool = False
    carouses: bool = False
    bets: "Bets | None" = None
    #: Who paid for his drink.
    payer: Character | None = None


class Arrivals(RuleState, defaultdict[Place, list[Outing]]):
    def __init__(self) -> None:
        super().__init__(list)


class StayingIn(RuleState, set[str]):
    """Ladies who will not be seen in public for the rest of the month."""


def arrive(month: Month, place: Place, outing: Outing) -> None:
    month.state(Arrivals)[place].append(outing)
