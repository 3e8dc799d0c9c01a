from characters.month import Month
from society.models.embezzlement import Embezzlement


def army_penalty(month: Month, army_unit: str) -> int:
    """What its quartermasters' thefts add to an army's battle result."""
    return sum(each.penalty for each in month.world.where(Embezzlement, army=army_unit) if each.until >= month.date)
