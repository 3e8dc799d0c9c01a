"""What a man's regiment says of his sword, and of those whom he may draw it on."""

from typing import Literal

from characters.models import Character, Weapon
from characters.month import Month
from characters.tables.army import Army

WEAPONS: dict[str, str] = {key: str(label) for key, label in Weapon.choices}


def regimental_weapon(month: Month, man: Character) -> str:
    regiment = month.tables[Army].regiments.get(man.regiment)
    return regiment.weapon if regiment and regiment.weapon in WEAPONS else ""


def usual_weapon(month: Month, man: Character) -> str:
    return regimental_weapon(month, man) or Weapon.RAPIER.value


def comrades(man: Character, other: Character) -> bool:
    return bool(man.regiment) and man.regiment == other.regiment


def relation(month: Month, man: Character, other: Character) -> Literal["friendly", "neutral", "enemy"]:
    """His own regiment counts as friendly."""
    regiment = month.tables[Army].regiments.get(man.regiment)
    if comrades(man, other) or (regiment and other.regiment in regiment.friends):
        return "friendly"
    return "enemy" if regiment and other.regiment in regiment.enemies else "neutral"
