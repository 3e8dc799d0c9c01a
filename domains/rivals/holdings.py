"""A rival buys land when he can spare the price, gives each official something to do, and lives on what is left."""

from collections.abc import Callable, Iterator

from msgspec.structs import replace

from characters.month import Month
from characters.orders.money import Borrow
from characters.rival import Rival
from characters.rules.money import credit_left, principal
from characters.sheet import MOST_AFFAIRS
from domains.models import Holding, Official, Post, Shrine
from domains.orders.actions import Estate, Government
from domains.orders.commands import Command
from domains.orders.diplomacy import Agitate, ImproveRelations, RaisePopularity, Treaty
from domains.orders.espionage import Espionage
from domains.orders.faith import Miracle, RemoveShrine
from domains.orders.government import Adventure, Recruit, Replace, Rule
from domains.orders.holdings import BuyHolding, Deposit, Withdraw
from domains.orders.improvements import Improve
from domains.orders.raids import Raid
from domains.orders.troops import AppointCaptain, Disband, Hire, Outfit, RaiseLevy, StandDown, Train
from domains.rules import deeds
from domains.rules.deeds import Agent
from domains.rules.diplomacy import TRADE, treaties
from domains.rules.espionage import latest_on_troops
from domains.rules.faith import lasts
from domains.rules.holdings import borders, holding_of, official
from domains.rules.income import over_strength
from domains.rules.raids import men_to_send
from domains.rules.troops import combat_value, units
from domains.tables.holdings import Holdings
from domains.tables.troops import Troops

#: Crowns a level that he likes to have in Paris: with fewer he draws on his treasury, and with twice it he invests.
COMFORT = 30
#: A ruler's week is worth about this many SP to him.
APPEAL = 8
#: Crowns a level that he must have left after buying.
KEPT_BACK = 10
#: The sous for which he will keep his levies under arms against an unfriendly neighbour.
WORTH_RAIDING = 1000


def plan(rival: Rival) -> None:
    if not rival.month.switches.holdings:
        return
    if holding := holding_of(rival.month, rival.man):
        balance_books(rival, holding)
        watch_borders(rival, holding)
        give_orders(rival, holding)
    else:
        look_for_land(rival)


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
    if short <= loan and rival.fancies("land", 0.2) and (for_sale := month.once(unclaimed)):
        rival.affairs[:0] = [*[Borrow(amount=short)] * (short > 0), BuyHolding(holding=rival.pick(for_sale))]
        rival.purse -= price


def unclaimed(month: Month) -> list[str]:
    return sorted(holding.key for holding in month.world.where(Holding, ruler=None))


def balance_books(rival: Rival, holding: Holding) -> None:
    comfort = COMFORT * rival.man.social_level
    if wanting := max(comfort + principal(rival.month, rival.man) - rival.man.cash, 0):
        rival.order(Withdraw(crowns=min(wanting, holding.treasury // rival.month.tables[Holdings].sous_per_crown)))
    elif rival.purse > 2 * comfort and rival.fancies("land", 0.1):
        rival.order(Deposit(crowns=rival.purse // 4))


def watch_borders(rival: Rival, holding: Holding) -> None:
    threatened = any(border.relationship < 0 for border in borders(rival.month, holding).values())
    rival.order(RaiseLevy() if threatened and holding.treasury > WORTH_RAIDING else StandDown())


def give_orders(rival: Rival, holding: Holding) -> None:
    """Each post takes the first of its ideas that is open to it, and that the posts before have left room for."""
    month, orders, left = rival.month, {}, holding.treasury
    for post, ideas in IDEAS.items():
        agent = Agent(month, holding, post)
        if deeds.occupied(agent) or (post in deeds.STEWARDS and isinstance(orders.get(Post.RULER), Adventure)):
            continue
        for order in ideas(rival, holding):
            taken = order.action and any(order.action == each.action for each in orders.values())
            if not taken and not order.hindrance(agent) and order.price(agent) <= left:
                orders[post], left = order, left - order.price(agent)
                break
    if Post.RULER in orders:
        rival.wish(APPEAL, Estate())
    rival.write(Government(**orders))


def neighbour(rival: Rival, holding: Holding) -> str:
    return rival.pick(list(borders(rival.month, holding)) or [""])


def rulers_ideas(rival: Rival, holding: Holding) -> Iterator[Command]:
    month = rival.month
    if rival.man.ill or not rival.fancies("land", 0.5):
        return
    if holding.loyalty < -2:
        yield Miracle(kind="concord")
    if rival.fancies("war", 0.4):
        yield from raids(rival, holding)
    if not lasts(month, holding.bounty_until) and rival.fancies("land", 0.15):
        yield Miracle(kind="bounty")
    if rival.fancies("war", 0.2):
        yield Adventure()
    poorest = min(month.world.where(Official, holding=holding), key=lambda each: (each.die, each.key), default=None)
    if poorest and poorest.die == 4 and rival.fancies("land", 0.3):
        yield Replace(post=poorest.post)
    if rival.fancies("crime", 0.3):
        yield from inquisitors_ideas(rival, holding)
    yield from seneschals_ideas(rival, holding)


def seneschals_ideas(rival: Rival, holding: Holding) -> Iterator[Command]:
    month, them = rival.month, neighbour(rival, holding)
    if holding.loyalty < 0:
        yield RaisePopularity()
    if month.world.where(Shrine, holding=holding) and not rival.man.church and rival.fancies("money", 0.4):
        yield RemoveShrine()  # to be rid of its holiday
    yield from (Improve(kind=kind) for kind in ("major-industry", "minor-industry"))
    if rival.fancies("land", 0.3):
        yield Improve(kind=rival.pick(("population", "prestige-item", "shrine", "shrine", "defences")))
    yield Treaty(neighbour=them, kind=TRADE)
    if rival.fancies("society", 0.3):
        yield rival.pick((ImproveRelations(neighbour=them), Treaty(neighbour=them)))
    if rival.fancies("office", 0.5):
        vacant = (post for post in Post.values[1:] if not official(month, holding, post))
        yield from (Recruit(post=post) for post in vacant)
    yield Rule()


def raids(rival: Rival, holding: Holding) -> Iterator[Command]:
    """Upon any neighbour who is no friend, unless his spies have found that one too strong."""
    month = rival.month
    men, strength = men_to_send(month, holding), combat_value(month, units(month, holding))
    for key, border in borders(month, holding).items():
        report = latest_on_troops(month, holding, border.across_from(holding))
        too_strong = report is not None and (report.at_most is None or report.at_most > strength)
        if border.relationship <= 0 and not treaties(month, border) and not too_strong:
            raid = Raid(neighbour=key, men=men - men % month.tables[Troops].men_per_file)
            yield replace(raid, scout=True, abort_above=strength)
            yield raid


def inquisitors_ideas(rival: Rival, holding: Holding) -> Iterator[Command]:
    if rival.fancies("crime", 0.5):
        yield Agitate(neighbour=neighbour(rival, holding))
    yield Espionage(neighbour=neighbour(rival, holding), factor=rival.pick(("men-at-arms", "treasury")))


def priests_ideas(rival: Rival, holding: Holding) -> Iterator[Command]:
    if holding.loyalty < -2:
        yield Miracle(kind="concord")


def marshals_ideas(rival: Rival, holding: Holding) -> Iterator[Command]:
    month, own = rival.month, units(rival.month, holding)
    if over_strength(month, holding) or (own and rival.purse < 0):
        yield Disband(unit=own[-1].key)
    if len(own) < 2 and rival.fancies("war", 0.25):
        yield from (Hire(troops=troops) for troops in ("mercenaries", "archers"))
    if own and rival.fancies("war", 0.25):
        unit = rival.pick(own)
        if not unit.led_at:
            yield AppointCaptain(unit=unit.key, captain=rival.pick(("", rival.man.key)))
        yield rival.pick((Train(unit=unit.key), Outfit(unit=unit.key)))


IDEAS: dict[str, Callable[[Rival, Holding], Iterator[Command]]] = {
    "ruler": rulers_ideas,
    "seneschal": seneschals_ideas,
    "castellan": raids,
    "inquisitor": inquisitors_ideas,
    "high_priest": priests_ideas,
    "marshal": marshals_ideas,
}
