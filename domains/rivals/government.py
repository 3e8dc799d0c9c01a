"""A rival who has land gives each official something to do."""

from collections.abc import Callable, Iterator
from typing import Any

from msgspec.structs import replace

from characters import hooks
from characters.rival import Rival
from domains.models import Holding, Official, Post, Shrine
from domains.orders.actions import Estate, Government
from domains.orders.commands import Command
from domains.orders.diplomacy import Agitate, ImproveRelations, RaisePopularity, Treaty
from domains.orders.espionage import Espionage
from domains.orders.faith import Miracle, RemoveShrine
from domains.orders.government import Adventure, Recruit, Replace, Rule
from domains.orders.improvements import Improve
from domains.orders.raids import Raid
from domains.orders.troops import AppointCaptain, Disband, Hire, Outfit, Train
from domains.rivals.holdings import is_thrifty
from domains.rules import deeds
from domains.rules.deeds import Agent
from domains.rules.diplomacy import TRADE, treaties
from domains.rules.espionage import latest_on_troops
from domains.rules.faith import lasts
from domains.rules.holdings import borders, holding_of, official
from domains.rules.income import over_strength
from domains.rules.raids import men_to_send
from domains.rules.troops import combat_value, units

#: A ruler's week is worth about this many SP to him.
APPEAL = 5


@hooks.plan.join
def plan(rival: Rival) -> None:
    if holding := holding_of(rival.month, rival.man):
        give_orders(rival, holding)


def give_orders(rival: Rival, holding: Holding) -> None:
    """Each post takes the first of its ideas that is open to it, and that the posts before have left room for."""
    month, left = rival.month, holding.treasury
    orders: dict[str, Any] = {}
    for post, ideas in (THRIFT if is_thrifty(rival) else IDEAS).items():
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


def husbandry(rival: Rival, holding: Holding) -> Iterator[Command]:
    """Only what brings money or status in, or keeps it coming."""
    if holding.loyalty < -2:
        yield RaisePopularity()
    if rival.margin > 0:
        yield Improve(kind="prestige-item")
    yield Improve(kind="minor-industry")
    yield from (Rule(), Treaty(neighbour=neighbour(rival, holding), kind=TRADE))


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
    if not lasts(month, holding.bounty_until) and rival.fancies("land", 0.3):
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
    if not month.world.where(Shrine, holding=holding):
        if rival.fancies("society", 0.4):
            yield Improve(kind="shrine")
    elif not rival.man.church and rival.fancies("money", 0.7):
        yield RemoveShrine()  # to be rid of its holiday
    if holding.loyalty < 0 or rival.fancies("society", 0.1):
        yield RaisePopularity()
    yield from (Improve(kind=kind) for kind in ("major-industry", "minor-industry"))
    if rival.margin > 0 and rival.fancies("society", 0.5):
        yield Improve(kind="prestige-item")
    if rival.fancies("land", 0.3):
        yield Improve(kind=rival.pick(("population", "prestige-item", "shrine", "defences")))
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
        ruler = border.across_from(holding).ruler
        unfriendly = border.relationship <= 0 and not treaties(month, border)
        if unfriendly and not too_strong and (ruler is None or rival.dares(ruler)):
            raid = Raid(neighbour=key, men=men)
            yield replace(raid, scout=True, abort_above=strength)
            yield raid


def inquisitors_ideas(rival: Rival, holding: Holding) -> Iterator[Command]:
    border = borders(rival.month, holding).get(them := neighbour(rival, holding))
    ruler = border.across_from(holding).ruler if border else None
    if rival.fancies("crime", 0.5) and (ruler is None or rival.dares(ruler)):
        yield Agitate(neighbour=them)
    yield Espionage(neighbour=neighbour(rival, holding), factor=rival.pick(("men-at-arms", "treasury")))


def priests_ideas(rival: Rival, holding: Holding) -> Iterator[Command]:
    if holding.loyalty < -2:
        yield Miracle(kind="concord")


def marshals_ideas(rival: Rival, holding: Holding) -> Iterator[Command]:
    month, own = rival.month, units(rival.month, holding)
    at_peace = all(border.relationship >= 0 for border in borders(month, holding).values())
    if over_strength(month, holding) or (own and (rival.purse < 0 or (at_peace and rival.fancies("money", 0.12)))):
        yield Disband(unit=own[-1].key)
    if len(own) < 2 and rival.fancies("war", 0.25):
        yield from (Hire(troops=troops) for troops in ("mercenaries", "archers"))
    if own and rival.fancies("war", 0.25):
        unit = rival.pick(own)
        if not unit.led_at:
            yield AppointCaptain(unit=unit.key, captain=rival.pick(("", rival.man.key)))
        yield rival.pick((Train(unit=unit.key), Outfit(unit=unit.key)))


Ideas = dict[str, Callable[[Rival, Holding], Iterator[Command]]]
IDEAS: Ideas = {
    "ruler": rulers_ideas,
    "seneschal": seneschals_ideas,
    "castellan": raids,
    "inquisitor": inquisitors_ideas,
    "high_priest": priests_ideas,
    "marshal": marshals_ideas,
}
THRIFT: Ideas = {"seneschal": husbandry}
