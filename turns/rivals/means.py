"""Where he will be once the month has opened, and what he can spare when all that he owes is provided for."""

from arcadia.engine.calendar import MONTHS_IN_A_YEAR
from characters import hooks
from characters.models import Debt, Posting, Whereabouts
from characters.rival import Rival
from characters.rules.money import owed, payable
from characters.rules.support import upkeep_due
from characters.tables.status import Status
from military.rules.marching import expected_tour
from society.orders.tax import EvadeTax
from society.rules.tax import tax_due
from society.tables.tax import Tax


def take_stock(rival: Rival) -> None:
    month, man = rival.month, rival.man
    if man.in_paris and expected_tour(month, man):
        rival.suppose(whereabouts=Whereabouts.FRONT)
    elif man.in_paris and month.world.first(Posting, man=man):
        rival.suppose(whereabouts=Whereabouts.ABROAD)

    income = sum(line.crowns for line in hooks.income.collect(month, man))
    debts = month.world.where(Debt, borrower=man)
    upkeep = upkeep_due(month, man) - sum(payable(month, debt) for debt in debts if debt.due <= month.date)
    support = next(iter(month.tables[Status].support.values())).cost_per_level * man.social_level * man.in_paris
    tax = tax_due(month, man) if EvadeTax.exists(month) else 0
    months_of_tax = (month.date.month - month.tables[Tax].due_in - 1) % MONTHS_IN_A_YEAR + 1

    rival.surplus = income - upkeep - support - tax // MONTHS_IN_A_YEAR
    to_come = max(rival.surplus, 0)
    provided = sum(max(owed(month, debt) - to_come * max(debt.due - month.date, 0) // 2, 0) for debt in debts)
    rival.purse += income - upkeep - support - provided - tax * months_of_tax // MONTHS_IN_A_YEAR
    rival.suppose(cash=max(man.cash + income - tax * (months_of_tax == MONTHS_IN_A_YEAR), 0))

    # While he saves, he lives on a part of what comes in and a little of what he has.
    pocket_money = to_come // 3 + max(rival.purse, 0) // (3 * MONTHS_IN_A_YEAR) + support
    rival.savings = min(rival.rung.crowns, max(rival.purse - pocket_money, 0))
    rival.purse -= rival.savings
    instalments = sum(owed(month, debt) // (max(debt.due - month.date, 0) + 1) for debt in debts)
    rival.margin = rival.surplus + (rival.purse + provided) // MONTHS_IN_A_YEAR - instalments
