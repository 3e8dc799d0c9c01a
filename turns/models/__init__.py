"""Records about a campaign's months. Game state is in the other apps."""

from turns.models import house_rules, moving, notices, paper, press, rulings, talk, tokens, undo
from turns.models.facts import PublicFacts
from turns.models.orders import Aim, Orders, OrdersAhead, SentPetition, SheetVersion, StandingOrders
from turns.models.record import Gazette, Record, Report
from turns.models.turn import Turn

__all__ = [
    "Aim",
    "Gazette",
    "Orders",
    "OrdersAhead",
    "PublicFacts",
    "Record",
    "Report",
    "SentPetition",
    "SheetVersion",
    "StandingOrders",
    "Turn",
    "house_rules",
    "moving",
    "notices",
    "paper",
    "press",
    "rulings",
    "talk",
    "tokens",
    "undo",
]
