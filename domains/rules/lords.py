"""NPC lords give the same orders as anyone, one a season. A third of them act in each month."""

from collections.abc import Callable

from arcadia.engine.calendar import MONTHS_IN_A_SEASON
from characters.month import Month
from domains.models import Holding, Post, Settlement
from domains.orders.commands import Command
from domains.orders.diplomacy import Agitate, ImproveRelations, RaisePopularity, Treaty
from domains.orders.faith import Miracle
from domains.orders.government import Rule
from domains.orders.improvements import Improve
from domains.orders.raids import Raid
from domains.rules.deeds import Agent
from domains.rules.diplomacy import treaties
from domains.rules.holdings import borders, levels
from domains.rules.income import make_good_plunder, usual_revenue
from domains.rules.raids import men_to_send
from domains.rules.treasury import receive
from domains.rules.troops import support_used
from domains.tables.diplomacy import Diplomacy
from domains.tables.income import Income
from domains.tables.lords import Lords, Temper


def lords_act(month: Month) -> None:
    for holding in sorted(month.world.where(Holding, ruler=None), key=lambda holding: holding.key):
        his_month = holding.plot % MONTHS_IN_A_SEASON == month.date % MONTHS_IN_A_SEASON
        # In a forecast his settlements are unknown, and so is what he will do.
        if his_month and month.world.where(Settlement, holding=holding):
            take_rents(month, holding)
            if temper := month.tables[Lords].tempers.get(holding.temper):
                act(Agent(month, holding, Post.RULER), temper)


def take_rents(month: Month, holding: Holding) -> None:
    """A season's Revenue at once, with no checks, less the upkeep of his treasures."""
    upkeep = holding.prestige_items * month.tables[Income].prestige_upkeep
    rents = max(usual_revenue(month, holding) - upkeep, 0) * MONTHS_IN_A_SEASON
    receive(month, holding, rents, "Revenue")
    make_good_plunder(month, holding, rents)
    holding.treasury = min(holding.treasury, month.tables[Lords].keeps_at_most)


def act(lord: Agent, temper: Temper) -> None:
    month, holding, _ = lord
    leanings = [course for course, weight in temper.leanings.items() if course in COURSES for _ in range(weight)]
    for _ in range(month.tables[Lords].thoughts if leanings else 0):
        order = COURSES[month.choose(leanings, holding, "course")](month, holding, temper)
        if order and not order.hindrance(lord):
            order.take(lord)
            return


def neighbour(month: Month, holding: Holding, at_best: int | None = None) -> str:
    """Any neighbour or, given a Relationship, one who is no better liked and has no treaty with him."""
    found = [
        key
        for key, border in borders(month, holding).items()
        if at_best is None or (border.relationship <= at_best and not treaties(month, border))
    ]
    return month.choose(found, holding, "neighbour") if found else ""


def enemy(month: Month, holding: Holding) -> str:
    return neighbour(month, holding, month.tables[Lords].raids_at_relationship)


def build(month: Month, holding: Holding, _: Temper) -> Command | None:
    kinds = month.tables[Lords].builds
    return Improve(kind=month.choose(kinds, holding, "improvement")) if kinds else None


def arm(month: Month, holding: Holding, temper: Temper) -> Command | None:
    has_room = support_used(month, holding) < levels(month, holding)
    return Improve(kind="men-at-arms", target=temper.hires) if has_room else None


def treat(month: Month, holding: Holding, _: Temper) -> Command | None:
    if not (key := neighbour(month, holding)):
        return None
    relationship = borders(month, holding)[key].relationship
    kinds = [
        kind for kind, terms in month.tables[Diplomacy].treaties.items() if terms.least_relationship <= relationship
    ]
    return Treaty(neighbour=key, kind=kinds[-1]) if kinds else None


def raid(month: Month, holding: Holding, _: Temper) -> Command:
    return Raid(neighbour=enemy(month, holding), men=men_to_send(month, holding))


def please(month: Month, holding: Holding, _: Temper) -> Command | None:
    return RaisePopularity() if holding.loyalty <= month.tables[Lords].restless_at_loyalty else None


COURSES: dict[str, Callable[[Month, Holding, Temper], Command | None]] = {
    "build": build,
    "arm": arm,
    "rule": lambda *_: Rule(),
    "court": lambda month, holding, _: ImproveRelations(neighbour=neighbour(month, holding)),
    "treat": treat,
    "agitate": lambda month, holding, _: Agitate(neighbour=enemy(month, holding)),
    "raid": raid,
    "please": please,
    "pray": lambda *_: Miracle(kind="bounty"),
}
