from typing import Literal

from arcadia.engine.tables import Band, Figures, Table


class Attempt(Band, frozen=True):
    outcome: Literal["escaped", "failed", "tortured", "killed"]


class Guard(Figures, frozen=True):
    """Higher ranks are guarded more closely. It holds for rescues too."""

    lightly_up_to: str
    lightly: int
    closely_from: str
    closely: int


class Escaping(Table, frozen=True):
    group: int
    strong_from: int
    per_strong_man: int
    most_strong_men: int
    per_invalid: int
    most_invalids: int
    torture_strength: int
    torture_expertise: int
    guard: Guard
    attempts: tuple[Attempt, ...]
