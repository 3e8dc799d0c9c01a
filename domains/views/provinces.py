from itertools import groupby
from typing import NamedTuple

from django.http import HttpRequest, HttpResponseBase

from characters.month import Month
from characters.viewing import Viewpoint, game_page
from domains.models import Border, Fortification, Holding, Treaty
from domains.orders.holdings import BuyHolding
from domains.rules.diplomacy import rating, treaties
from domains.rules.holdings import borders, holding_of
from domains.rules.provinces import PLOTS_PER_PROVINCE
from domains.views import chart

#: Of a name that fits a plot.
LETTERS = 14


class Frontier(NamedTuple):
    """A border, as seen from one side."""

    neighbour: Holding
    relationship: int
    rating: str
    tone: str
    treaties: list[Treaty]
    at: chart.Point


class Plot(NamedTuple):
    holding: Holding
    master: str
    fortified: bool
    outline: str
    at: chart.Point
    frontiers: list[Frontier]


class Province(NamedTuple):
    name: str
    outline: str
    at: chart.Point
    plots: list[Plot]


def frontier(month: Month, border: Border, side: Holding) -> Frontier:
    mood, at = rating(month, border), chart.between(border.one.plot, border.other.plot)
    tone = "good" if mood.modifier > 0 else "bad" if mood.modifier < 0 else ""
    return Frontier(border.across_from(side), border.relationship, mood.name, tone, treaties(month, border), at)


def frontiers(month: Month, holding: Holding) -> list[Frontier]:
    return [frontier(month, border, holding) for border in borders(month, holding).values()]


def shortened(name: str) -> str:
    """His whole name if it fits, or else the end of it."""
    words = name.split()
    while len(words) > 1 and len(" ".join(words)) > LETTERS:
        del words[0]
    short = " ".join(words)
    return short if len(short) <= LETTERS else f"{short[: LETTERS - 1]}…"


def plot_of(month: Month, holding: Holding) -> Plot:
    fortified = bool(month.world.where(Fortification, holding=holding))
    shape = chart.outline(holding.plot), chart.centre(holding.plot)
    return Plot(holding, shortened(str(holding.master)), fortified, *shape, frontiers(month, holding))


def provinces_of(month: Month, holdings: list[Holding]) -> list[Province]:
    found = []
    for first, group in groupby(holdings, key=lambda holding: chart.first_of_province(holding.plot)):
        plots = [plot_of(month, holding) for holding in group]
        middle = chart.between(first, first + PLOTS_PER_PROVINCE - 1)
        found.append(Province(plots[0].holding.province, chart.outline(first, 2), middle, plots))
    return found


@game_page
def provinces(request: HttpRequest, viewpoint: Viewpoint) -> HttpResponseBase:
    month, me = viewpoint.month_with("holdings"), viewpoint.me
    holdings = sorted(month.world.all(Holding), key=lambda holding: (holding.plot, holding.key))
    return viewpoint.render(
        request,
        "domains/provinces.html",
        provinces=provinces_of(month, holdings),
        markers=[frontier(month, border, border.one) for border in month.world.all(Border)],
        extent=chart.extent(holding.plot for holding in holdings),
        mine=me and holding_of(month, me),
        price=me and BuyHolding().cost(month, me),
        unqualified=me and BuyHolding.lacks(month, me),
    )
