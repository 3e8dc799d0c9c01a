from typing import Annotated, Literal

from msgspec import Meta

from arcadia.engine.tables import Figures, Table

Action = Literal["X", "L", "S", "C", "K", "JB", "CL", "T", "P", "R", "B", "F", "Sur"]
WeaponKey = Literal["rapier", "dagger", "foil", "sabre", "cutlass", "two-handed"]
Factor = Annotated[float, Meta(ge=0, le=100)]
Few = Annotated[int, Meta(ge=0, le=9)]


class Routine(Figures, frozen=True):
    name: str
    actions: tuple[Action, ...]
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
    hits_on: int
    #: A hit sends the other man straight to the death table.
    mortal: bool = False


class Arm(Figures, frozen=True):
    name: str
    damage: dict[Action, Factor]
    throw: Throw
    default_plan: tuple[str, ...]
    #: When it blocks a slash, it breaks on this or less, by the weapon that slashes.
    breaks_on: dict[str, int] = {}
    #: Those that it does in its own way.
    routines: dict[str, Routine] = {}
    finesse_foiled_by: tuple[Action, ...] = ()
    #: The rests and closes that it adds to its owner's routines, and the closes that it adds to his opponent's.
    rests: Few = 0
    closes: Few = 0
    reach: Few = 0


class Lead(Figures, frozen=True):
    lead: int
    modifier: int


class Fight(Table, frozen=True):
    most_routines: int
    most_beats: Annotated[int, Meta(ge=1, le=1000)]
    forbidden: tuple[str, ...]
    hits_on: int
    leads: tuple[Lead, ...]
    under_half_modifier: int
    broken_counts_as: WeaponKey
    broken_thrown_as: WeaponKey
    unarmed_kick: Factor
    routines: dict[str, Routine]
    openings: dict[Action, dict[Action, Factor]]
    weapons: dict[str, Arm]

    def routine(self, key: str, weapon: str) -> Routine | None:
        """How it is done with that weapon, or with none (`""`), if it can be."""
        routine = (weapon and self.weapons[weapon].routines.get(key)) or self.routines.get(key)
        if routine and routine.actions and key not in self.forbidden and (weapon or not routine.needs_weapon):
            return routine
        return None
