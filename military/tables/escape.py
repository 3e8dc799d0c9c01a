from typing import Literal

from arcadia.engine.ranges import Count, Modifier, Score
from arcadia.engine.tables import Band, Figures, Table
from characters.tables.references import RankKey


class Attempt(Band, frozen=True):
    outcome: Literal["escaped", "failed", "tortured", "killed"]


class Guard(Figures, frozen=True):
    """Higher ranks are guarded more closely. It holds for rescues too."""

    lightly_up_to: RankKey
    lightly: Modifier
    closely_from: RankKey
    closely: Modifier


class Escaping(Table, frozen=True):
    #: Whether the roll comes from the secret seed, so that nobody can work out whose escape was a spy’s cover.
    secret_roll: bool
    group: Modifier
    strong_from: Score
    per_strong_man: Modifier
    most_strong_men: Count
    per_invalid: Modifier
    most_invalids: Count
    torture_strength: Score
    torture_expertise: Score
    guard: Guard
    attempts: tuple[Attempt, ...]
