from typing import Annotated

from msgspec import Meta

from arcadia.engine.tables import Figures, Table


class Location(Figures, frozen=True):
    name: str
    #: On 2d6. Above it he dies, and on it exactly he falls ill.
    death: int
    loot: int
    loot_dice: Annotated[int, Meta(ge=1, le=20)]


class Missions(Table, frozen=True):
    months: Annotated[int, Meta(ge=1)]
    status: int
    crowns_per_pip: int
    #: One mission serves up to so many months of a sentence.
    months_of_sentence: int
    locations: dict[str, Location]
