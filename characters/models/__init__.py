from characters.models.character import Character, Rank, Weapon, Whereabouts
from characters.models.exhibit import Exhibit
from characters.models.records import Bar, Charge, Debt, Grievance, Posting
from characters.models.regard import Regard

__all__ = [
    "Bar",
    "Character",
    "Charge",
    "Debt",
    "Exhibit",
    "Grievance",
    "Posting",
    "Rank",
    "Regard",
    "Weapon",
    "Whereabouts",
]
