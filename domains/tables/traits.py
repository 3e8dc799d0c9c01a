from typing import Annotated

from arcadia.engine.ranges import Few, Positive, Sides, length
from arcadia.engine.tables import Band, Figures, Table


class Aptitude(Band, frozen=True):
    die: Sides


class Calibre(Band, frozen=True):
    """By a card's rank: 11 to 13 are the court cards, 14 the ace and 15 a joker."""

    die: Sides
    leadership: Few


class PoolDie(Figures, frozen=True):
    #: What each face is worth, from the 1 up.
    faces: Annotated[tuple[Few, ...], length(2, 20)]


class Traits(Table, frozen=True):
    target: Positive
    per_raise: Positive
    rulers_die: Sides
    untrained_die: Sides
    aptitudes: tuple[Aptitude, ...]
    cards: tuple[Calibre, ...]
    ability: PoolDie
    proficiency: PoolDie
    difficulty: PoolDie
    challenge: PoolDie
