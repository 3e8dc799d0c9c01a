from collections.abc import Iterator
from typing import NamedTuple

from django.http import HttpRequest, HttpResponseBase

from arcadia.engine.calendar import Date
from arcadia.engine.dice import Target
from characters.models import Character
from characters.models.character import EXPERTISE
from characters.month import Month
from characters.viewing import Viewpoint, game_page
from society.models.offices import Office
from society.rules import titles
from society.rules.candidates import Want, in_disfavour, next_heard, posts_meant, target_for, unfit, wants
from society.rules.influence import level_of
from society.rules.offices import kind_of, name_of, offices_of, posts, terms_of, unit_name
from society.rules.patrons import Patron, in_his_gift, patron_of
from society.tables.offices import Kind, Offices, Terms

NEXT_STEPS_SHOWN = 6


class Listing(NamedTuple):
    """A post as the pages show it, with what one man lacks for it."""

    post: Office
    kind: Kind
    name: str
    unit: str
    terms: Terms
    patron: Patron
    swayed_at: int
    heard: Date
    wants: list[Want]
    target: Target

    @property
    def distance(self) -> int:
        return sum(want.steps or 0 for want in self.wants)


def listing(month: Month, man: Character, post: Office) -> Listing:
    kind, patron = kind_of(month, post), patron_of(month, post)
    return Listing(
        post,
        kind,
        name_of(month, post),
        unit_name(month, post),
        terms_of(month, post),
        patron,
        level_of(month, patron.key),
        next_heard(month, post),
        wants(month, man, post),
        target_for(month, man, post),
    )


class Entry(NamedTuple):
    """One kind of office: its humblest post stands for its terms."""

    example: Listing
    posts: list[Listing]

    @property
    def terms_vary(self) -> bool:
        return len({each.terms for each in self.posts}) > 1

    @property
    def characters(self) -> list[Character]:
        return [each.post.holder for each in self.posts if each.post.holder]

    @property
    def heard(self) -> Date:
        return min(each.heard for each in (self.example, *self.posts))


def entries(month: Month) -> Iterator[Entry]:
    """What a man with nothing at all lacks is what the office needs."""
    nobody = Character(social_level=0, **dict.fromkeys(EXPERTISE.values(), 0))
    for key, kind in month.tables[Offices].kinds.items():
        held = [listing(month, nobody, post) for post in posts(month, key)]
        if kind.unlimited:
            yield Entry(listing(month, nobody, Office(kind=key)), held)
        elif held:
            yield Entry(min(held, key=lambda each: (each.terms.status, each.terms.minimum_level)), held)


@game_page
def offices(request: HttpRequest, viewpoint: Viewpoint) -> HttpResponseBase:
    grandest = sorted(entries(viewpoint.month), key=lambda entry: -entry.example.terms.status)
    sections = {
        "Civil offices": [entry for entry in grandest if not entry.example.kind.military],
        "Military appointments": [entry for entry in grandest if entry.example.kind.military],
    }
    return viewpoint.render(request, "society/offices/offices.html", sections=sections)


def nearest(month: Month, man: Character) -> Iterator[Listing]:
    """For each kind of office that is not shut to him, the post that he could soonest have."""
    for key in month.tables[Offices].kinds:
        listed = (listing(month, man, post) for post in posts_meant(month, man, key))
        possible = [
            each
            for each in listed
            if all(want.steps for want in each.wants) and (each.wants or not unfit(month, man, each.post))
        ]
        if possible:
            yield min(possible, key=lambda each: (each.distance, each.heard))


@game_page(needs="player")
def prospects(request: HttpRequest, viewpoint: Viewpoint) -> HttpResponseBase:
    month, man = viewpoint.month, viewpoint.me
    if man is None:
        return viewpoint.without_a_character(request)
    held = [listing(month, man, post) for post in offices_of(month, man)]
    present = max((each.terms.status for each in held), default=-1)
    grandest = sorted(nearest(month, man), key=lambda each: -each.terms.status)
    fit = [each for each in grandest if not each.wants]
    above = [each for each in grandest if each.wants and each.terms.status > present]
    _, title = titles.next_title(month, man) or ("", None)
    return viewpoint.render(
        request,
        "society/offices/prospects.html",
        held=held,
        disfavour=in_disfavour(month, man),
        now=[each for each in fit if each.heard == month.date],
        later=sorted((each for each in fit if each.heard != month.date), key=lambda each: each.heard),
        next_up=sorted(above, key=lambda each: each.distance)[:NEXT_STEPS_SHOWN],
        gift=[listing(month, man, post) for post in in_his_gift(month, man)],
        title=title,
        title_target=title and titles.target_for(month, man, title),
        most=month.tables[Offices].applications_per_month,
    )
