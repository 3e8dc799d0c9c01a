from domains.models.diplomacy import Border, Intelligence, Treaty
from domains.models.holdings import Deed, Fortification, Holding, Official, Post, Shrine
from domains.models.troops import Settlement, Soldiery, Unit

__all__ = [
    "Border",
    "Deed",
    "Fortification",
    "Holding",
    "Intelligence",
    "Official",
    "Post",
    "Settlement",
    "Shrine",
    "Soldiery",
    "Treaty",
    "Unit",
]
