"""Too few own a horse to make a race, so a man with money buys one for the day."""

from characters import hooks
from characters.rival import Rival
from military.orders.horses import BuyHorse
from society.models.occasions import Occasion
from society.orders.occasions import GoToOccasion
from society.rivals.occasions import GLORY, this_months, with_a_wager

#: About how many of them would, however many there are.
BUYERS = 15


@hooks.plan.join
def plan(rival: Rival) -> None:
    month, man = rival.month, rival.man
    for race in month.cached(this_months) if man.in_paris and not man.horses else ():
        if race.contest == Occasion.Contest.RACE and not race.host and rival.can(GoToOccasion(occasion=race.key)):
            affordable = rival.purse + rival.savings >= 2 * BuyHorse().cost(month, man)
            keen = affordable and rival.fancies("society", min(BUYERS / len(rival.others), 0.8))
            if keen and rival.order(BuyHorse(), f"To ride in {race.called}.", from_savings=True):
                rival.suppose(horses=1)
                riding = with_a_wager(rival, GoToOccasion(occasion=race.key, compete=True))
                rival.wish(5 * GLORY, riding, week=race.week, why="Few can ride, so the prize is within reach.")
                return
