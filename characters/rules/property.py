from collections.abc import Iterator

from arcadia.engine.events import Line
from characters import hooks
from characters.events.property import ResidenceForfeit, UpkeepUnpaid
from characters.models import Character
from characters.month import Month
from characters.tables.property import Property, Residence


def residence_of(month: Month, man: Character) -> Residence | None:
    return month.tables[Property].residences.get(man.residence)


@hooks.upkeep.join
def upkeep(month: Month, man: Character) -> Iterator[Line]:
    if man.residence and (residence := residence_of(month, man)):
        yield Line(f"Upkeep of your {residence.name.lower()}", -residence.upkeep)


@hooks.standing.join
def standing(month: Month, man: Character) -> Iterator[Line]:
    if man.residence and man.in_paris and not man.months_in_arrears and (residence := residence_of(month, man)):
        yield Line(f"Your {residence.name.lower()}", status=residence.status)


def resale_price(month: Month, residence: Residence) -> int:
    return residence.price * month.tables[Property].resale_percent // 100


def sell(month: Month, man: Character, residence: Residence) -> None:
    month.credit(man, resale_price(month, residence), f"Sale of your {residence.name.lower()}")
    man.residence, man.months_in_arrears = "", 0


def keep_residences(month: Month) -> None:
    for man in month.men():
        if man.residence and (residence := residence_of(month, man)):
            keep(month, man, residence)


def keep(month: Month, man: Character, residence: Residence) -> None:
    if man.cash >= residence.upkeep:
        month.post(man, upkeep(month, man))
        man.months_in_arrears = 0
        return
    man.months_in_arrears += 1
    if man.months_in_arrears < month.tables[Property].months_unpaid_before_sale:
        month.tell(UpkeepUnpaid(man, residence.name.lower()))
    else:
        sell(month, man, residence)
        month.tell(ResidenceForfeit(man, residence.name.lower()))
