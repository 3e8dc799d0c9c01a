from characters import hooks
from characters.models import Whereabouts
from characters.orders.absence import Return
from characters.orders.death import Retire, Will
from characters.orders.health import Monastery, Rest
from characters.orders.money import BORROW_UP_TO, IF_FAIR, LOANS, Borrow, Give, Lend, Repay
from characters.orders.property import BuyProperty, SellProperty
from characters.rival import Rival
from characters.rules.money import credit_left, principal
from characters.tables.property import Property

#: A man who is still at this level after so many months may go home.
OBSCURITY, PATIENCE = 5, 15
#: So many levels below his best, he may lose heart.
DOWNFALL = 2


@hooks.plan.join
def plan(rival: Rival) -> None:
    if rival.man.whereabouts == Whereabouts.COUNTRY:
        rival.order(Return())
    keep_solvent(rival)
    keep_house(rival)
    keep_well(rival)
    remember_friends(rival)
    lose_heart(rival)
    give_up_on_paris(rival)


def keep_solvent(rival: Rival) -> None:
    month, man = rival.month, rival.man
    rival.adopt(BORROW_UP_TO, 10 * man.social_level)
    if principal(month, man):
        if rival.purse > 3 * principal(month, man):
            rival.order(Repay())
    elif man.cash < 20 * man.social_level:
        rival.adopt(LOANS, IF_FAIR)
        if not rival.order(SellProperty()) and rival.fancies("society", 0.3):
            rival.order(Borrow(amount=credit_left(month, man) // 3))


def keep_house(rival: Rival) -> None:
    if not rival.man.residence and rival.fancies("society", 0.06):
        for kind, residence in reversed(rival.month.tables[Property].residences.items()):
            if 2 * residence.price < rival.purse and rival.order(BuyProperty(kind=kind)):
                return


def keep_well(rival: Rival) -> None:
    if rival.man.ill or 2 * rival.man.endurance < rival.man.full_endurance:
        rival.wish(6, Monastery(), Rest())


def remember_friends(rival: Rival) -> None:
    if rival.purse > 500 and rival.fancies("money", 0.08) and rival.others:
        friend = rival.pick(rival.others)
        if not rival.man.heir:
            rival.order(Will(heir=friend.key))
        elif friend.cash < rival.man.cash // 10:
            rival.order(rival.pick([Give(to=friend.key, amount=25), Lend(to=friend.key, amount=100, repay=110)]))


def lose_heart(rival: Rival) -> None:
    """He stops writing until he has drifted off to the country, and then thinks better of it."""
    man = rival.man
    fallen = man.peak_level - man.social_level >= DOWNFALL
    rival.silent = man.in_paris and (man.months_absent > 0 or (fallen and rival.fancies("land", 0.02)))


def give_up_on_paris(rival: Rival) -> None:
    man = rival.man
    if man.social_level <= OBSCURITY and rival.month.date - man.arrived >= PATIENCE and rival.fancies("land", 0.05):
        rival.order(Retire())
