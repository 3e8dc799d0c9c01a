from arcadia.engine.tables import Table


class Regiments(Table, frozen=True):
    battalions: int
    npc_ability: str
    #: The ranks whose places an NPC takes only on `npc_fills_on`; he always takes the higher ones.
    seldom_full: tuple[str, ...]
    npc_fills_on: int
    npc_years_in_command: str
    barred_months: int
    refund_percent: int
    #: A rank that is not listed has any number.
    places: dict[str, int]
    frontier_officers: dict[str, int]
