from characters import hooks
from characters.rival import Rival
from society.orders.expeditions import Escort, Sail, Sponsor
from society.orders.investments import Invest
from society.rules.expeditions import sailing_now
from society.tables.expeditions import Expeditions
from society.tables.investments import Investments


@hooks.plan.join
def plan(rival: Rival) -> None:
    if rival.man.in_paris:
        speculate(rival)
        if rival.month.cached(sailing_now):
            go_to_sea(rival)


def speculate(rival: Rival) -> None:
    """He ventures only what leaves him enough to live on, and to make good a loss."""
    investments, expeditions = rival.month.tables[Investments], rival.month.tables[Expeditions]
    if 2 * rival.purse > 3 * investments.block and investments.kinds and rival.fancies("money", 0.2):
        rival.order(Invest(kind=rival.pick(list(investments.kinds)), blocks=1))
    if 2 * rival.purse > 3 * expeditions.capital_to_sail and expeditions.destinations and rival.fancies("money", 0.08):
        amount = expeditions.capital_to_sail // expeditions.share * expeditions.share
        rival.order(Sponsor(destination=rival.pick(list(expeditions.destinations)), amount=amount))


def go_to_sea(rival: Rival) -> None:
    if not (rival.fancies("money", 0.4) and rival.order(Sail())) and rival.fancies("war", 0.3):
        rival.order(Escort())
