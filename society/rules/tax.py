from characters.models import Character, Charge
from characters.month import Month, RuleState
from characters.petitions import Policy
from characters.rules.records import lay_charge
from characters.tables.peerage import Peerage
from society.events.tax import EvadedTax, PaidTax, TaxSeized
from society.models.tax import UnpaidTax
from society.rules.docket import TAX_EVASION
from society.tables.church import Church
from society.tables.tax import Tax

EVADE = Policy("evade_tax", "Evade my tax when it falls due, and stand trial", default=False, switch="crime")


class Demands(RuleState, dict[Character, int]):
    """Tax that waits on an order to evade it, whose conditions may not hold."""


def tax_due(month: Month, man: Character) -> int:
    if not month.switches.crime:
        return 0
    table = month.tables[Tax]
    title, position = month.tables[Peerage].titles.get(man.title), month.tables[Church].positions.get(man.church)
    pension, stipend = title.pension if title else 0, position.pay if position else 0
    return pension * table.times_pension + stipend * table.times_church_pay


def collect_tax(month: Month) -> None:
    if month.date.month != month.tables[Tax].due_in:
        return
    for man in month.men():
        if amount := tax_due(month, man):
            if EVADE.of(month, man):
                evade(month, man, amount)
            elif any(affair.key() == EVADE.key for affair in month.sheets[man.key].affairs):
                month.state(Demands)[man] = amount
            else:
                pay(month, man, amount)


def collect_late(month: Month) -> None:
    for man, amount in month.state(Demands).items():
        if man.alive:
            pay(month, man, amount)


def pay(month: Month, man: Character, amount: int) -> None:
    if man.cash < amount:
        evade(month, man, amount, "could not pay")
    else:
        month.pay(man, amount, "Tax")
        month.tell(PaidTax(man, amount))


def evade(month: Month, man: Character, amount: int, why: str = "did not pay") -> None:
    charge = lay_charge(month, man, TAX_EVASION, guilty=True)
    month.world.add(UnpaidTax(charge=charge, amount=amount), charge)
    month.tell(EvadedTax(man, amount, why))


def seize_tax(month: Month, charge: Charge) -> None:
    """As much of it as he has."""
    if unpaid := month.world.first(UnpaidTax, charge=charge):
        seized = min(unpaid.amount, charge.accused.cash)
        month.pay(charge.accused, seized, "Tax seized")
        month.tell(TaxSeized(charge.accused, seized))
