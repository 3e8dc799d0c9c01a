from functools import partial
from typing import Any

from django.core.paginator import Paginator
from django.http import HttpRequest, HttpResponseBase
from django.shortcuts import get_object_or_404

from characters import hooks
from characters.models import Character, Debt, Weapon
from characters.month import Month
from characters.rules import money
from characters.rules.property import residence_of
from characters.rules.status import status_to_rise
from characters.viewing import Viewpoint, game_page, month_seen_by
from turns.gazette import archive
from turns.gazette.listings import by_standing, standing_of
from turns.gazette.lives.arms import arms_of
from turns.gazette.lives.biography import biography
from turns.gazette.lives.chart import chart_of
from turns.gazette.writing.words import Particulars, Person
from turns.models import Report, Turn

PEOPLE_A_PAGE = 100
MONTHS_A_PAGE = 12
#: What the roll of the dead shows. The dead are not in any viewer's world, so their secrets are left unread here.
REMEMBERED = ("key", "name", "parentage", "arrived", "left_in", "fate", "social_level", "peak_level")


def panels(month: Month, man: Character) -> list[str]:
    return [html for html in hooks.panel.call(month, man) if html]


@game_page
def people(request: HttpRequest, viewpoint: Viewpoint) -> HttpResponseBase:
    men = by_standing(viewpoint.month)
    page = Paginator(men, PEOPLE_A_PAGE).get_page(request.GET.get("page"))
    rows = [(standing_of(viewpoint.month, man), arms_of(man.key), bool(man.temperament)) for man in page]
    return viewpoint.render(request, "turns/people/people.html", page=page, rows=rows)


@game_page
def the_dead(request: HttpRequest, viewpoint: Viewpoint) -> HttpResponseBase:
    dead = Character.objects.filter(campaign=viewpoint.campaign, left_in__isnull=False, understudy=None)
    page = Paginator(dead.order_by("-left_in", "key").values(*REMEMBERED), PEOPLE_A_PAGE).get_page(
        request.GET.get("page")
    )
    return viewpoint.render(
        request, "turns/people/dead.html", page=page, rows=[(man, arms_of(man["key"])) for man in page]
    )


@game_page
def life(request: HttpRequest, viewpoint: Viewpoint, key: str) -> HttpResponseBase:
    """His public page, which is the same to him as to everyone."""
    campaign, month = viewpoint.campaign, month_seen_by(viewpoint.campaign)
    context: dict[str, Any]
    if man := month.living.get(key):
        context = {"man": man, "standing": standing_of(month, man), "panels": panels(month, man)}
    else:
        context = {"man": get_object_or_404(Character.objects.values(*REMEMBERED), campaign=campaign, key=key)}
    reports = Report.objects.filter(character=f"{campaign.pk}.{key}", turn__state=Turn.State.PUBLISHED)
    history = list(reports.order_by("turn__month").values_list("turn__month", "social_level"))
    page = Paginator(archive.naming(campaign, key), MONTHS_A_PAGE).get_page(request.GET.get("page"))
    cuttings = archive.cuttings(page, lambda each: key in each.story.people)
    facts = vars(man) if man else context["man"]
    who = Person(facts["name"], key, alive=bool(man), look_up=partial(Particulars, birth=facts["parentage"]))
    threads = {
        each.key: each for _, passages in cuttings for _, story in passages for each in story.threads if key in each.key
    }
    context |= {"life": biography(campaign, who, facts["arrived"]), "threads": threads.values()}
    context |= {"key": key, "arms": arms_of(key), "chart": chart_of(history), "page": page, "cuttings": cuttings}
    return viewpoint.render(request, "turns/people/life.html", **context)


@game_page(needs="player")
def own_sheet(request: HttpRequest, viewpoint: Viewpoint) -> HttpResponseBase:
    month, man = viewpoint.month, viewpoint.me
    if man is None:
        return viewpoint.without_a_character(request)
    debts = month.world.where(Debt, borrower=man) + month.world.where(Debt, lender=man)
    month.diary(man).company = True  # The list is of what he holds, not of what he has yet to do.
    return viewpoint.render(
        request,
        "turns/people/character.html",
        arms=arms_of(man.key),
        standing=standing_of(month, man),
        to_rise=status_to_rise(month, man),
        military_ability=man.ability_halves / 2,
        weapons=[(weapon.label, man.expertise(weapon)) for weapon in Weapon],
        residence=residence_of(month, man),
        debts=[(debt, money.owed(month, debt)) for debt in debts],
        monthly=[line for hook in (hooks.income, hooks.upkeep, hooks.standing) for line in hook.collect(month, man)],
        panels=panels(month, man),
    )
