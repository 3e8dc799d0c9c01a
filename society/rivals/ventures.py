"""A rival ventures what he can spare, in the ships that pay best."""

from arcadia.engine.dice import Target
from characters import hooks
from characters.rival import Rival
from characters.rules.money import principal
from society.orders.expeditions import Escort, Sail, Sponsor
from society.orders.investments import Invest
from society.rules.expeditions import sailing_now
from society.tables.expeditions import Destination, Expeditions
from society.tables.investments import Investments


@hooks.plan.join
def plan(rival: Rival) -> None:
    if rival.man.in_paris and Sponsor.exists(rival.month):
        speculate(rival)
        sponsor(rival)
        if rival.month.cached(sailing_now) and not rival.advising:
            go_to_sea(rival)


def monthly_return(destination: Destination) -> float:
    afloat = 1 - Target(destination.storms_on).chance
    return (afloat * (1 + (destination.least_percent + destination.most_percent) / 200) - 1) / (destination.months + 1)


def sponsor(rival: Rival) -> None:
    """A ship is both a profit and a claim to a title, so his savings may go in it unless they nearly buy his aim."""
    month, table = rival.month, rival.month.tables[Expeditions]
    waiting = rival.rung.topic in ("titles", "money") or 4 * rival.savings < 3 * rival.rung.crowns
    means = rival.purse * 2 // 3 + rival.savings * waiting
    if means < table.capital_to_sail or principal(month, rival.man) or not table.destinations:
        return
    best = sorted(table.destinations, key=lambda key: -monthly_return(table.destinations[key]))
    destination = rival.pick(best) if rival.fancies("gambling", 0.15) else best[0]
    stake = max(min(means if rival.taste("money") > 1 else means // 2, table.most_sponsored), table.capital_to_sail)
    why = "If she comes home you have a profit, and as her chief sponsor a claim to a title."
    rival.order(Sponsor(destination=destination, amount=stake // table.share * table.share), why, from_savings=waiting)


def speculate(rival: Rival) -> None:
    table = rival.month.tables[Investments]
    means = rival.purse + rival.savings * rival.aims_at("fortune")
    if 2 * means > 3 * table.block and table.kinds and not rival.advising and rival.fancies("money", 0.15):
        rival.order(Invest(kind=rival.pick(list(table.kinds)), blocks=1), from_savings=True)


def go_to_sea(rival: Rival) -> None:
    if rival.affairs:
        return
    if (rival.fancies("money", 0.03) and rival.order(Sail())) or (rival.fancies("war", 0.1) and rival.order(Escort())):
        rival.suppose(whereabouts="abroad")
