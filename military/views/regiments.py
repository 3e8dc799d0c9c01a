from typing import NamedTuple

from django.http import Http404, HttpRequest, HttpResponseBase

from characters.models import Character, Rank
from characters.month import Month
from characters.order import Affair, Preview, Refusal
from characters.tables.army import FRONTIER, MERCENARIES, Army, Regiment, Terms
from characters.viewing import Viewpoint, game_page
from military.models.regiments import Officer
from military.models.war import Mission, Tour
from military.orders.frontier import Volunteer
from military.orders.mercenaries import JoinMercenaries
from military.orders.regiments import BuyRank, JoinRegiment, Transfer
from military.rules import roster
from military.rules.formation import STAFFS, Level, coming_summer, committed_units, plan_of
from military.rules.horses import horses_needed
from military.rules.marching import detachment, employment
from military.rules.roster import GENERAL_STAFF, rank_name
from military.rules.tours import serving_rank
from military.tables.plans import Plans
from society.rules.offices import kind_of, office


class Rung(NamedTuple):
    """One rank of a regiment, with those who hold it."""

    name: str
    terms: Terms
    horses: int
    holders: list[roster.Holder]
    #: `None` where there is room for any number.
    vacancies: int | None


class Opening(NamedTuple):
    """What the viewer could order about a regiment, and why not or with what prospect."""

    label: str
    refusal: Refusal
    preview: Preview | None


class Colours(NamedTuple):
    """A regiment as the army list shows it."""

    key: str
    corps: Regiment
    colonel: roster.Holder | None
    characters: int
    #: The ranks that can be bought and have a place free.
    for_sale: list[str]
    orders: str
    opening: Opening | None

    @property
    def minimum_level(self) -> int:
        return self.corps.ranks[Rank.PRIVATE].minimum_level


def vacancies(month: Month, key: str, rank: str) -> int | None:
    if key == FRONTIER or roster.places(month, key, rank) is None:
        return None
    return max(roster.empty_places(month, key, rank) - len(roster.brevetted(month, key, rank)), 0)


def serving(month: Month, key: str) -> list[tuple[str, Character]]:
    if key == FRONTIER:
        return [(serving_rank(month, tour.man, tour), tour.man) for tour in month.world.where(Tour, unit=key)]
    return [(man.rank, man) for man in roster.members(month, key)]


def rungs(month: Month, key: str, ranks: dict[str, Terms]) -> list[Rung]:
    npcs = month.world.where(Officer, regiment=key)
    everyone: list[tuple[str, roster.Holder]] = [*serving(month, key), *((npc.rank, npc) for npc in npcs)]
    return [
        Rung(
            rank_name(rank),
            terms,
            0 if key == FRONTIER else horses_needed(month, key, rank),
            sorted((each for held, each in everyone if held == rank), key=roster.seniority),
            vacancies(month, key, rank),
        )
        for rank, terms in reversed(ranks.items())
    ]


def orders_of(month: Month, key: str, corps: Regiment) -> str:
    if key == MERCENARIES:
        return f"This season it {work.name}" if (work := employment(month)) else "Unemployed until next season"
    if apart := detachment(month, key, month.date):
        return f"{Mission(apart.mission).label} on the frontier until {apart.until}"
    if (plan := plan_of(month)) and key in committed_units(month):
        mission = month.tables[Plans].mission(corps.brigade, plan.deployment).label if plan.deployment else "At war"
        return f"{mission} in the summer of {coming_summer(month.date)}"
    return "Always in the field" if key == FRONTIER else "Stays in Paris this summer" if plan else "Has no orders yet"


def opening(month: Month, me: Character, key: str) -> Opening:
    order: Affair
    if key in (FRONTIER, MERCENARIES):
        order = Volunteer() if key == FRONTIER else JoinMercenaries()
    elif key == me.regiment:
        order = BuyRank()
    else:
        order = (Transfer if me.regiment in month.tables[Army].regiments else JoinRegiment)(regiment=key)
    refusal = order.refusal(month, me)
    return Opening(order.label, refusal, None if refusal else order.preview(month, me))


def colours(viewpoint: Viewpoint, key: str, corps: Regiment) -> Colours:
    month = viewpoint.month
    return Colours(
        key,
        corps,
        roster.commanding_officer(month, key),
        len(serving(month, key)),
        [rank_name(rank).lower() for rank, terms in corps.ranks.items() if terms.price and vacancies(month, key, rank)],
        orders_of(month, key, corps),
        opening(month, viewpoint.me, key) if viewpoint.me else None,
    )


@game_page
def army_list(request: HttpRequest, viewpoint: Viewpoint) -> HttpResponseBase:
    army = viewpoint.month.tables[Army]
    brigades = {
        brigade.name: [colours(viewpoint, key, each) for key, each in army.regiments.items() if each.brigade == unit]
        for unit, brigade in army.brigades.items()
    }
    brigades["Other service"] = [
        colours(viewpoint, FRONTIER, army.frontier),
        colours(viewpoint, MERCENARIES, army.mercenaries),
    ]
    generals = rungs(viewpoint.month, GENERAL_STAFF, army.general_staff)
    return viewpoint.render(request, "military/regiments/list.html", brigades=brigades, rungs=generals)


@game_page
def regiment(request: HttpRequest, viewpoint: Viewpoint, key: str) -> HttpResponseBase:
    month, army = viewpoint.month, viewpoint.month.tables[Army]
    if not (corps := army.corps(key)):
        raise Http404
    posts = (office(month, kind, key) for kind in STAFFS[Level.REGIMENT].offices)
    return viewpoint.render(
        request,
        "military/regiments/regiment.html",
        colours=colours(viewpoint, key, corps),
        corps=corps,
        brigade=army.brigades.get(corps.brigade),
        rungs=rungs(month, key, corps.ranks),
        staff=[(kind_of(month, post).name, post.incumbent) for post in posts if post],
        relations={
            "Friends": {each: army.corps(each) for each in corps.friends},
            "Enemies": {each: army.corps(each) for each in corps.enemies},
        },
        rule=key if key in (FRONTIER, MERCENARIES) else "regiments",
    )
