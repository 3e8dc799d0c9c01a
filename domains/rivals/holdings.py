"""A rival buys land when he can spare the price, and lives on what it yields."""

from characters import hooks
from characters.ambition import Ambition, Rung, crowns_needed, level_needed
from characters.models import Character
from characters.month import Month
from characters.rival import Rival
from characters.rivals.purse import borrow_for
from domains.models import Holding
from domains.orders.holdings import BuyHolding, Deposit, Withdraw
from domains.orders.levies import RaiseLevy, StandDown
from domains.rules.holdings import borders, holding_of
from domains.tables.holdings import Holdings

#: Crowns a level that he likes to have in Paris: with fewer he draws on his treasury, and with twice it he invests.
COMFORT = 5
#: The crowns that he likes to have in his treasury.
WORKING_CAPITAL = 400
#: The sous for which he will keep his levies under arms against an unfriendly neighbour.
WORTH_RAIDING = 1000


class Estate(Ambition):
    key = "estate"
    name = "an estate"
    pursuits = ("land",)

    def beckons(self, month: Month, man: Character) -> bool:
        return BuyHolding.exists(month) and not holding_of(month, man)

    def rung(self, month: Month, man: Character) -> Rung:
        level, price = month.tables[Holdings].minimum_level, BuyHolding().cost(month, man)
        return Rung(
            "A holding in the provinces", level_needed(man, level) + crowns_needed(man, price), price, "holdings"
        )


@hooks.plan.join
def plan(rival: Rival) -> None:
    if not rival.month.switches.holdings:
        return
    if holding := holding_of(rival.month, rival.man):
        balance_books(rival, holding)
        watch_borders(rival, holding)
    else:
        look_for_land(rival)


def is_thrifty(rival: Rival) -> bool:
    """He farms his land for its income, where a man with more would spend that on troops, treasures and feuds."""
    return rival.advising or rival.surplus < -rival.man.social_level * COMFORT


def look_for_land(rival: Rival) -> None:
    """If it is his ambition he borrows for it, counting on its treasury. Another buys only what he can spare."""
    month, table = rival.month, rival.month.tables[Holdings]
    if BuyHolding.unavailable(month, rival.man) or not (for_sale := month.cached(unclaimed)):
        return
    purchase, why = BuyHolding(holding=rival.pick(for_sale)), "Land brings SP and an income for life."
    if rival.aims_at(Estate.key):
        borrow_for(rival, purchase, why, yields=table.starting_treasury // table.sous_per_crown)
    elif rival.purse > 2 * purchase.cost(month, rival.man) and rival.fancies("land", 0.1):
        rival.order(purchase, why)


def unclaimed(month: Month) -> list[str]:
    return sorted(holding.key for holding in month.world.where(Holding, ruler=None))


def balance_books(rival: Rival, holding: Holding) -> None:
    comfort = COMFORT * rival.man.social_level
    wanting = comfort - rival.purse - rival.savings
    there = holding.treasury // rival.month.tables[Holdings].sous_per_crown
    if wanting > 0:
        rival.order(Withdraw(crowns=min(wanting, there)), "Your purse is low, and the treasury is yours.")
    elif -wanting > comfort and there < WORKING_CAPITAL and rival.fancies("land", 0.1):
        rival.order(Deposit(crowns=min(-wanting // 3, WORKING_CAPITAL)), "It pays for improvements.", from_savings=True)


def watch_borders(rival: Rival, holding: Holding) -> None:
    threatened = any(border.relationship < 0 for border in borders(rival.month, holding).values())
    rival.order(RaiseLevy() if threatened and holding.treasury > WORTH_RAIDING else StandDown())
