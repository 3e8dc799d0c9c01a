from functools import cached_property
from typing import Literal

from arcadia.engine.tables import Table

#: The topics that each switch takes out of the game: their orders, steps, tables and pages of the rules.
SUBSYSTEMS = {
    "church": ("church", "missions"),
    "arts": ("theatre", "academy"),
    "crime": ("arrests", "trials", "gaol", "embezzlement", "tax", "treachery"),
    "ventures": ("investments", "expeditions", "lottery"),
    "holdings": (
        *("holdings", "provinces", "lords", "actions", "government", "income", "improvements", "faith"),
        *("diplomacy", "espionage", "troops", "levies", "raids", "traits"),
    ),
}


class Switches(Table, frozen=True):
    illness: bool
    drunkenness: bool
    footpads: bool
    abductions: bool
    battles: Literal["seasonal", "monthly"]
    exact_death_roll: Literal["dice-with-death", "captured"]
    duelling: Literal["arcadia", "variant"]
    status_for_stalemates: bool
    church: bool
    arts: bool
    crime: bool
    ventures: bool
    holdings: bool
    new_ladies: bool
    npc_lords: bool
    calendar: bool

    @cached_property
    def left_out(self) -> frozenset[str]:
        """The topics that this campaign does not play."""
        return frozenset(
            topic for switch, topics in SUBSYSTEMS.items() if not getattr(self, switch) for topic in topics
        )
