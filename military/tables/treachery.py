from typing import Literal

from arcadia.engine.ranges import Crowns, Level, Modifier, OnTwoDice
from arcadia.engine.tables import Band, Table
from characters.tables.references import OffenceKey, RankKey


class Reception(Band, frozen=True):
    outcome: Literal["hired", "ignored", "killed"]


class Spying(Table, frozen=True):
    #: A man of this rank, or of this social level, is worth more to the enemy.
    valued_rank: RankKey
    valued_level: Level
    valued: Modifier
    pay: Crowns
    exposed_on: OnTwoDice
    #: What he is actually guilty of, should anyone accuse him.
    offences: tuple[OffenceKey, ...]
    receptions: tuple[Reception, ...]
