from typing import Literal

from arcadia.engine.tables import Band, Table


class Reception(Band, frozen=True):
    outcome: Literal["hired", "ignored", "killed"]


class Spying(Table, frozen=True):
    #: A man of this rank, or of this social level, is worth more to the enemy.
    valued_rank: str
    valued_level: int
    valued: int
    pay: int
    exposed_on: int
    #: What he is actually guilty of, should anyone accuse him.
    offences: tuple[str, ...]
    receptions: tuple[Reception, ...]
