"""A rival buys land when he can spare the price, and lives on what it yields."""

from characters import hooks
from characters.month import Month
from characters.orders.money import Borrow
from characters.rival import Rival
from characters.rules.money import credit_left, principal
from characters.sheet import MOST_AFFAIRS
from domains.models import Holding
from domains.orders.holdings import BuyHolding, Deposit, Withdraw
from domains.orders.levies import RaiseLevy, StandDown
from domains.rules.holdings import borders, holding_of
from domains.tables.holdings import Holdings

#: Crowns a level that he likes to have in Paris: with fewer he draws on his treasury, and with twice it he invests.
COMFORT = 15
#: Crowns a level that he must have left after buying.
KEPT_BACK = 10
#: The sous for which he will keep his levies under arms against an unfriendly neighbour.
WORTH_RAIDING = 1000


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
    """He farms his land for its income, where another would spend that on troops, treasures and feuds."""
    return rival.taste("money") > 1


def look_for_land(rival: Rival) -> None:
    """Land comes before his other wants, and he will borrow as much as its treasury can soon repay."""
    month, man = rival.month, rival.man
    if BuyHolding.unavailable(month, man) or len(rival.affairs) + 2 > MOST_AFFAIRS:
        return
    table, price = month.tables[Holdings], BuyHolding().cost(month, man)
    short = price + KEPT_BACK * man.social_level - man.cash
    loan = (
        0
        if principal(month, man)
        else min(credit_left(month, man), 2 * table.starting_treasury // table.sous_per_crown)
    )
    if short <= loan and rival.fancies("land", 0.5) and (for_sale := month.cached(unclaimed)):
        rival.affairs[:0] = [*[Borrow(amount=short)] * (short > 0), BuyHolding(holding=rival.pick(for_sale))]
        rival.purse -= price


def unclaimed(month: Month) -> list[str]:
    return sorted(holding.key for holding in month.world.where(Holding, ruler=None))


def balance_books(rival: Rival, holding: Holding) -> None:
    comfort = COMFORT * rival.man.social_level
    wanting = comfort + principal(rival.month, rival.man) - rival.man.cash
    if wanting > 0 or is_thrifty(rival):
        there = holding.treasury // rival.month.tables[Holdings].sous_per_crown
        rival.order(Withdraw(crowns=there if is_thrifty(rival) else min(wanting, there)))
    elif rival.purse > 2 * comfort and rival.fancies("land", 0.3):
        rival.order(Deposit(crowns=rival.purse // 4))


def watch_borders(rival: Rival, holding: Holding) -> None:
    threatened = any(border.relationship < 0 for border in borders(rival.month, holding).values())
    rival.order(RaiseLevy() if threatened and holding.treasury > WORTH_RAIDING else StandDown())
