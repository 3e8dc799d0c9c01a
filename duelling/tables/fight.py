from typing import Annotated, Literal

from arcadia.engine.ranges import (
    Few,
    Modifier,
    Name,
    Needed,
    OnOneDie,
    OnTwoDice,
    Positive,
    Score,
    between,
    key_of,
    length,
)
from arcadia.engine.tables import Figures, Table
from characters.tables.references import WeaponName

Action = Literal["X", "L", "S", "C", "K", "JB", "CL", "T", "P", "R", "B", "F", "Sur"]
WeaponKey = Literal["rapier", "dagger", "foil", "sabre", "cutlass", "two-handed"]
Factor = Annotated[float, between(0, 100, step=0)]


RoutineKey = Annotated[str, key_of("fight.routines")]


class Routine(Figures, frozen=True):
    name: Name
    actions: Annotated[tuple[Action, ...], length(0, 20)]
    #: It opens with one more rest, unless the routine before it ended with one.
    optional_rest: bool = False
    needs_weapon: bool = True
    #: With a short weapon, or against a long one, he must close first.
    needs_reach: bool = False
    #: With a heavy weapon he must rest first.
    slowed: bool = True
    ripostes: bool = False


class Throw(Figures, frozen=True):
    dice: Literal["1d6", "2d6"]
    hits_on: OnTwoDice
    #: A hit sends the other man straight to the death table.
    mortal: bool = False


class Arm(Figures, frozen=True):
    name: Name
    damage: dict[Action, Factor]
    throw: Throw
    default_plan: Annotated[tuple[RoutineKey, ...], length(1, 60)]
    #: When it blocks a slash, it breaks on this or less, by the weapon that slashes.
    breaks_on: dict[WeaponName, OnOneDie] = {}
    #: Those that it does in its own way.
    routines: dict[str, Routine] = {}
    finesse_foiled_by: tuple[Action, ...] = ()
    #: The rests and closes that it adds to its owner's routines, and the closes that it adds to his opponent's.
    rests: Few = 0
    closes: Few = 0
    reach: Few = 0


class Lead(Figures, frozen=True):
    lead: Score
    modifier: Modifier


class Fight(Table, frozen=True):
    most_routines: Positive
    most_beats: Annotated[int, between(1, 1000)]
    forbidden: tuple[RoutineKey, ...]
    hits_on: Needed
    leads: tuple[Lead, ...]
    under_half_modifier: Modifier
    broken_counts_as: WeaponKey
    broken_thrown_as: WeaponKey
    unarmed_kick: Factor
    routines: dict[str, Routine]
    openings: dict[Action, dict[Action, Factor]]
    weapons: dict[WeaponName, Arm]

    def routine(self, key: str, weapon: str) -> Routine | None:
        """How it is done with that weapon, or with none (`""`), if it can be."""
        routine = (weapon and self.weapons[weapon].routines.get(key)) or self.routines.get(key)
        if routine and routine.actions and key not in self.forbidden and (weapon or not routine.needs_weapon):
            return routine
        return None
