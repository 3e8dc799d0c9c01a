from duelling.models.duels import Reputation
from duelling.models.plans import SavedPlan

__all__ = ["Reputation", "SavedPlan"]
