from arcadia.engine.tables import Band, Figures, Table


class Aptitude(Band, frozen=True):
    die: int


class Calibre(Band, frozen=True):
    """By a card's rank: 11 to 13 are the court cards, 14 the ace and 15 a joker."""

    die: int
    leadership: int


class PoolDie(Figures, frozen=True):
    #: What each face is worth, from the 1 up.
    faces: tuple[int, ...]


class Traits(Table, frozen=True):
    target: int
    per_raise: int
    rulers_die: int
    untrained_die: int
    aptitudes: tuple[Aptitude, ...]
    cards: tuple[Calibre, ...]
    ability: PoolDie
    proficiency: PoolDie
    difficulty: PoolDie
    challenge: PoolDie
