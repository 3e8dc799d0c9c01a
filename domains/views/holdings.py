from typing import Any, NamedTuple

from django.http import Http404, HttpRequest, HttpResponseBase

from characters.month import Month
from characters.viewing import Viewpoint, game_page
from domains.models import Holding, Intelligence, Official, Post, Shrine
from domains.rules import annual, deeds, income, troops
from domains.rules.deeds import Agent
from domains.rules.espionage import factors, known
from domains.rules.faith import faith_die, lasts
from domains.rules.fortifications import garrison_needed, strongholds
from domains.rules.holdings import holding_of, level_name, levels, official, population, settlements
from domains.rules.raids import RAID, RaidReport
from domains.rules.treasury import ACCOUNTS, Accounts
from domains.tables.actions import Actions
from domains.tables.income import Income
from domains.tables.lords import Lords
from domains.views.provinces import frontiers
from domains.views.troops import card_of

MONTHS_OF_ACCOUNTS = 12
RAIDS_LISTED = 10


class Seat(NamedTuple):
    post: str
    holder: Official | None
    dice: str
    busy: str | None
    open_to_him: list[str]


def seat(month: Month, holding: Holding, post: Post) -> Seat:
    agent, actions = Agent(month, holding, post), month.tables[Actions].actions
    left = [a.name for key, a in actions.items() if post in a.undertaken_by and not deeds.used_up(month, holding, key)]
    holder = official(month, holding, post)
    dice = f"d{holder.die}" if holder else ""
    if post == Post.RULER:
        dice = f"Battle d{agent.trait(deeds.BATTLE).dice[0]}, otherwise d{agent.trait(deeds.PERSUASION).dice[0]}"
    return Seat(post.label, holder, dice, deeds.occupied(agent), left)


def findings(month: Month, holding: Holding, about: Holding) -> list[tuple[str, Intelligence]]:
    names = {key: factor.name for key, factor in factors(month).items()}
    return [(names.get(key, key.capitalize()), each) for key, each in sorted(known(month, holding, about).items())]


def as_its_ruler_knows_it(viewpoint: Viewpoint, holding: Holding) -> dict[str, Any]:
    month, papers = (
        viewpoint.month,
        viewpoint.campaign.exhibits.filter(reader=viewpoint.viewer).order_by("-month", "key"),
    )
    accounts = papers.filter(kind=ACCOUNTS, key=holding.key)[:MONTHS_OF_ACCOUNTS]
    return {
        "population": population(month, holding),
        "faith": faith_die(month, holding),
        "bounty": lasts(month, holding.bounty_until),
        "bulwark": lasts(month, holding.bulwark_until),
        "seats": [seat(month, holding, post) for post in Post],
        "limits": [
            (action, max(action.per_year - deeds.times_this_year(month, holding, key), 0))
            for key, action in month.tables[Actions].actions.items()
        ],
        "settlements": [
            (each, level_name(month, each.level), income.revenue_of(month, each))
            for each in settlements(month, holding)
        ],
        "per_point": annual.annual_base(month, holding) * month.tables[Income].percent_per_point // 100,
        "annual_modifier": sum(by for _, by in annual.annual_modifiers(month, holding)),
        "holidays": (annual.holidays_given(month, holding), annual.holidays_expected(month, holding)),
        "shrines": month.world.where(Shrine, holding=holding),
        "support": (troops.support_used(month, holding), levels(month, holding)),
        "over_strength": income.over_strength(month, holding),
        "cards": [card_of(month, force) for force in troops.forces(month, holding)],
        "accounts": [(each.month, each.read_as(Accounts)) for each in accounts],
        "raids": [(each, each.read_as(RaidReport)) for each in papers.filter(kind=RAID)[:RAIDS_LISTED]],
    }


@game_page
def holding(request: HttpRequest, viewpoint: Viewpoint, key: str) -> HttpResponseBase:
    month = viewpoint.month_with("holdings")
    if (shown := month.world.keyed(Holding).get(key)) is None:
        raise Http404
    mine = holding_of(month, viewpoint.me) if viewpoint.me else None
    context: dict[str, Any] = {
        "holding": shown,
        "forts": [(fort, garrison_needed(month, fort)) for fort in strongholds(month, shown)],
        "neighbours": [
            (each, findings(month, shown, each.neighbour) if shown is mine else []) for each in frontiers(month, shown)
        ],
    }
    if shown is mine:
        return viewpoint.render(
            request, "domains/own_holding.html", **context, **as_its_ruler_knows_it(viewpoint, shown)
        )
    temper = month.tables[Lords].tempers.get(shown.temper)
    context |= {"temper": temper, "findings": findings(month, mine, shown) if mine else []}
    return viewpoint.render(request, "domains/holding.html", **context)
