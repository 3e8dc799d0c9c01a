from collections.abc import Container

from characters.models import Character
from characters.month import Month
from society.models.arrests import Misdeed
from society.tables.arrests import Arrests


def conceal(month: Month, man: Character, offence: str) -> None:
    """Record a crime that nobody knows of. Repeating it keeps it fresh."""
    if not month.switches.crime:
        return
    until = month.date + month.tables[Arrests].months_a_misdeed_is_remembered
    if known := next((each for each in month.world.where(Misdeed, man=man) if each.offence == offence), None):
        known.until = until
    else:
        month.world.add(Misdeed(man=man, offence=offence, until=until), man, offence)


def has_committed(month: Month, man: Character, offence: str) -> bool:
    return any(each.offence == offence and each.until >= month.date for each in month.world.where(Misdeed, man=man))


def forget(month: Month, man: Character, offences: Container[str]) -> None:
    for each in month.world.where(Misdeed, man=man):
        if each.offence in offences:
            month.world.remove(each)
