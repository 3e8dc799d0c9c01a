from characters.models.character import Character, Rank, Weapon, Whereabouts
from characters.models.exhibit import Exhibit
from characters.models.records import Bar, Charge, Debt, Grievance, Posting

__all__ = ["Bar", "Character", "Charge", "Debt", "Exhibit", "Grievance", "Posting", "Rank", "Weapon", "Whereabouts"]
