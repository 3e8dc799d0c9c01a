"""Records about a campaign's months. Game state is in the other apps."""

from turns.models.orders import Orders, SentPetition, StandingOrders
from turns.models.turn import Turn

__all__ = ["Orders", "SentPetition", "StandingOrders", "Turn"]
