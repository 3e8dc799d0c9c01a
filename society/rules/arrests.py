from arcadia.engine.calendar import Date
from characters.models import Character
from characters.month import Month
from characters.order import Refusal
from characters.rules.records import lay_charge
from society.events.arrests import Arrested
from society.models.arrests import Immunity, Misdeed
from society.rules.docket import offence_of, prosecutor
from society.rules.misdeeds import has_committed
from society.tables.arrests import Arrests


def immune(month: Month, man: Character) -> Refusal:
    immunity = month.world.first(Immunity, man=man)
    if immunity and immunity.until >= month.date:
        return f"{man} has been arrested once already, and cannot be again until {immunity.until + 1}."
    return None


def grant_immunity(month: Month, man: Character, arrested: Date) -> None:
    until = arrested + (month.tables[Arrests].months_between_arrests - 1)
    immunity = month.world.first(Immunity, man=man) or month.world.add(Immunity(man=man, until=until), man)
    immunity.until = max(immunity.until, until)


def arrest(month: Month, man: Character, offence: str) -> None:
    charge = lay_charge(month, man, offence, guilty=has_committed(month, man, offence))
    grant_immunity(month, man, month.date)
    month.tell(Arrested(man, offence_of(month, charge).name, prosecutor(month, man)))


def forget_old_arrests(month: Month) -> None:
    records: list[Immunity | Misdeed] = [*month.world.all(Immunity), *month.world.all(Misdeed)]
    for record in records:
        if record.until <= month.date:
            month.world.remove(record)
