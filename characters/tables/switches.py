from typing import Literal

from arcadia.engine.tables import Table


class Switches(Table, frozen=True):
    illness: bool
    drunkenness: bool
    footpads: bool
    abductions: bool
    battles: Literal["seasonal", "monthly"]
    exact_death_roll: Literal["dice-with-death", "captured"]
    duelling: Literal["arcadia", "variant"]
    status_for_stalemates: bool
    holdings: bool
    new_ladies: bool
    npc_lords: bool
