"""Records about a campaign's months. Game state is in the other apps."""

import pkgutil
from importlib import import_module

from turns.models.orders import Orders, SentPetition, StandingOrders
from turns.models.record import Gazette, Record, Report
from turns.models.turn import Turn

__all__ = ["Gazette", "Orders", "Record", "Report", "SentPetition", "StandingOrders", "Turn"]

for topic in pkgutil.iter_modules(__path__, f"{__name__}."):
    import_module(topic.name)
