from typing import Annotated

from msgspec import Meta

from arcadia.engine.tables import Figures, Table
from duelling.tables.fight import WeaponKey


class Partner(Figures, frozen=True):
    name: str
    strength: int
    constitution: int
    expertise: float
    weapon: WeaponKey
    about: str = ""
    #: With none, the weapon's default plan.
    routines: tuple[str, ...] = ()


class Hall(Table, frozen=True):
    bouts: Annotated[int, Meta(ge=1, le=5000)]
    most_beats: Annotated[int, Meta(ge=1, le=500_000)]
    partners: dict[str, Partner]
