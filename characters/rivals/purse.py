"""A rival's money, house and health."""

from characters import hooks
from characters.ambition import Ambition, Rung, crowns_needed
from characters.models import Character, Whereabouts
from characters.month import Month
from characters.order import Affair
from characters.orders.absence import Return
from characters.orders.death import Retire, Will
from characters.orders.health import Monastery, Rest
from characters.orders.money import Borrow, Give, Lend, Repay
from characters.orders.property import BuyProperty, SellProperty
from characters.rival import Rival
from characters.rules.money import credit_left, fair_repayment, principal, with_interest
from characters.rules.property import resale_price, residence_of
from characters.rules.status import status_to_rise
from characters.tables.money import Money
from characters.tables.property import Property

#: A man who is still at this level after so many months may go home.
OBSCURITY, PATIENCE = 5, 15
#: So many levels below his best, he may lose heart.
DOWNFALL = 2


class Eminence(Ambition):
    key = "eminence"
    name = "a higher place in society"

    def beckons(self, month: Month, man: Character) -> bool:
        return True

    def rung(self, month: Month, man: Character) -> Rung:
        return Rung(f"Social level {man.social_level + 1}", (f"{status_to_rise(month, man)} SP in one month",))


class Fortune(Ambition):
    key = "fortune"
    name = "a fortune"
    pursuits = ("money",)

    def beckons(self, month: Month, man: Character) -> bool:
        return any(man.cash < (each.low or 0) for each in month.tables[Money].wealth[:-1])

    def rung(self, month: Month, man: Character) -> Rung:
        bands = month.tables[Money].wealth
        crowns = next((each.low for each in bands if each.low and each.low > man.cash), man.cash)
        return Rung(f"A purse of {crowns:,} crowns", crowns_needed(man, crowns), crowns, "money")


@hooks.plan.join
def plan(rival: Rival) -> None:
    if rival.man.whereabouts == Whereabouts.COUNTRY:
        rival.order(Return())
    keep_solvent(rival)
    keep_house(rival)
    keep_well(rival)
    if not rival.advising:
        remember_friends(rival)
        lose_heart(rival)
        give_up_on_paris(rival)


def keep_solvent(rival: Rival) -> None:
    month, man = rival.month, rival.man
    if (debt := principal(month, man)) and rival.purse > 2 * debt:
        rival.order(Repay(), "You can spare it, and a debtor may neither give nor lend.")
    elif rival.purse + rival.savings < 0 and rival.surplus < 0:
        sell_house(rival, "You cannot keep it up.")


def sell_house(rival: Rival, why: str) -> None:
    if (house := residence_of(rival.month, rival.man)) and rival.order(SellProperty(), why):
        rival.take_on(-house.upkeep)
        rival.suppose(residence="")


def borrow_for(rival: Rival, affair: Affair, why: str, *, yields: int = 0) -> bool:
    """Order a step toward his ambition, borrowing what he lacks if his income, and what it `yields`, will repay it."""
    month, man = rival.month, rival.man
    short = affair.cost(month, man) - rival.purse - rival.savings
    if short <= 0:
        return rival.order(affair, why, from_savings=True)
    repayable = max(rival.surplus, 0) * (month.tables[Money].loan_months - 1) * 2 // 3 + yields
    if principal(month, man) or short > credit_left(month, man) or with_interest(month, short) > repayable:
        return False
    if affair.unavailable(month, man) or affair.check(month, man):
        return False
    borrowed = rival.order(
        Borrow(amount=short), f"It pays for “{affair.label}”, and your income will repay it in time."
    )
    rival.margin -= borrowed * short // month.tables[Money].loan_months
    return borrowed and rival.order(affair, why, from_savings=True)


def keep_house(rival: Rival) -> None:
    """The finest that leaves him half his purse, if he can keep it up."""
    month, man = rival.month, rival.man
    own = residence_of(month, man)
    upkeep, status, sale = (own.upkeep, own.status, resale_price(month, own)) if own else (0, 0, 0)
    houses = sorted(month.tables[Property].residences.items(), key=lambda each: -each[1].status)
    for kind, house in houses if man.in_paris and not rival.affairs else ():
        worth_moving = house.status > status + bool(own) and man.social_level >= house.minimum_level
        if worth_moving and 2 * (house.price - sale) < rival.purse and rival.can_keep_up(2 * house.upkeep - upkeep):
            sell_house(rival, f"To make way for a {house.name.lower()}.")
            if rival.order(BuyProperty(kind=kind), f"It brings {house.status} SP a month, and you can give parties."):
                rival.take_on(house.upkeep)
                rival.suppose(residence=kind)
            return


def keep_well(rival: Rival) -> None:
    if rival.man.ill:
        rival.wish(6, Monastery(), Rest(), why="The monks make recovery likelier.")
    elif 2 * rival.man.endurance < rival.man.full_endurance:
        rival.wish(3, Monastery(), Rest(), why="Your wounds mend faster there.")


def remember_friends(rival: Rival) -> None:
    """His best friend is his heir. One who looks poor is offered a loan, or if he is a rival perhaps a present."""
    month, man = rival.month, rival.man
    liked = [
        each for each, regard in rival.opinions.items() if each in rival.friends or (each.temperament and regard > 0)
    ]
    if not liked or rival.purse < 200:
        return
    best, friend = liked[0], rival.pick(liked)
    if best.temperament and best in rival.friends and not man.heir:
        rival.order(Will(heir=best.key))
    elif not friend.cash and rival.fancies("society", 0.15):
        amount = month.tables[Money].credit_per_level * friend.social_level // 5
        loan = Lend(to=friend.key, amount=amount, repay=fair_repayment(month, amount, month.tables[Money].loan_months))
        rival.order(rival.pick([Give(to=friend.key, amount=25), loan]) if friend.temperament else loan)


def lose_heart(rival: Rival) -> None:
    """He stops writing until he has drifted off to the country, and then thinks better of it."""
    man = rival.man
    fallen = man.peak_level - man.social_level >= DOWNFALL
    rival.silent = man.in_paris and (man.months_absent > 0 or (fallen and rival.fancies("land", 0.02)))


def give_up_on_paris(rival: Rival) -> None:
    man = rival.man
    if man.social_level <= OBSCURITY and rival.month.date - man.arrived >= PATIENCE and rival.fancies("land", 0.05):
        rival.order(Retire())
