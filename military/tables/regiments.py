from typing import Annotated

from arcadia.engine.ranges import Months, OnOneDie, Share, Throw, between
from arcadia.engine.tables import Table
from characters.tables.references import RankKey


class Regiments(Table, frozen=True):
    battalions: Annotated[int, between(1, 6)]
    npc_ability: Throw
    #: The ranks whose places an NPC takes only on `npc_fills_on`; he always takes the higher ones.
    seldom_full: tuple[RankKey, ...]
    npc_fills_on: OnOneDie
    npc_years_in_command: Throw
    barred_months: Months
    refund_percent: Share
    #: A rank that is not listed has any number.
    places: dict[RankKey, Annotated[int, between(1, 20)]]
    frontier_officers: dict[RankKey, Annotated[int, between(1, 20)]]
