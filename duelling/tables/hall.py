from typing import Annotated

from arcadia.engine.ranges import Expertise, Level, Name, between
from arcadia.engine.tables import Figures, Table
from duelling.tables.fight import RoutineKey, WeaponKey


class Partner(Figures, frozen=True):
    name: Name
    strength: Level
    constitution: Level
    expertise: Expertise
    weapon: WeaponKey
    about: str = ""
    #: With none, the weapon's default plan.
    routines: tuple[RoutineKey, ...] = ()


class Hall(Table, frozen=True):
    bouts: Annotated[int, between(1, 5000)]
    most_beats: Annotated[int, between(1, 500_000)]
    partners: dict[str, Partner]
