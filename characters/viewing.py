"""The month as one viewer knows it, for pages and the API."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import lru_cache, partial, wraps
from typing import Any, overload

from django.contrib import messages
from django.http import Http404, HttpRequest, HttpResponse, HttpResponseBase
from django.shortcuts import redirect, render

from arcadia.campaigns.access import Need, View, Visit, campaign_page
from arcadia.campaigns.models import Campaign
from arcadia.engine import store
from arcadia.engine.secrecy import Knowledge
from arcadia.engine.tables import Tables
from characters.models import Character
from characters.month import Month

WORLDS_KEPT = 16


@dataclass(frozen=True)
class Viewpoint:
    """A visit, the month as that viewer knows it, and his living character in it, if he has one.

    The month is the viewer's own copy, to change freely. A GM's is no richer than a player's: he has the admin.
    """

    visit: Visit
    month: Month
    me: Character | None

    @property
    def campaign(self) -> Campaign:
        return self.visit.campaign

    @property
    def viewer(self) -> str:
        return self.me.key if self.me else ""

    def render(self, request: HttpRequest, template: str, **context: Any) -> HttpResponseBase:
        return render(request, template, {"month": self.month, "me": self.me, **context})

    def month_with(self, *switches: str) -> Month:
        """For a page that exists only in a campaign that plays one of these."""
        if not any(getattr(self.month.switches, switch) for switch in switches):
            raise Http404("This campaign does not play that rule.")
        return self.month

    def without_a_character(self, request: HttpRequest) -> HttpResponseBase:
        """Home, where he can roll one, from a page that needs a living character."""
        messages.info(request, "That page is for a living character, and you have none. Roll one to use it.")
        return redirect(self.campaign)


@lru_cache(maxsize=WORLDS_KEPT)
def _known(campaign: Campaign, revision: str, house_rules: str) -> tuple[Knowledge, dict[int | None, str]]:
    played = Character.objects.filter(Character.live, campaign=campaign, player__isnull=False)
    knowledge = Knowledge(store.read(campaign.pk), Tables.under(campaign.house_rules), campaign.pk)
    return knowledge, dict(played.values_list("player", "key"))


def knowledge_of(campaign: Campaign) -> tuple[Knowledge, dict[int | None, str]]:
    """Who knows what, and each player's character by user id. It costs no query until a game row changes."""
    return _known(campaign, campaign.revision, repr(campaign.house_rules))


def month_seen_by(campaign: Campaign, viewer: str = "") -> Month:
    """`viewer` is a character's key; with none, the month as the public knows it."""
    return Month(campaign.month, knowledge_of(campaign)[0].world(viewer), Tables.under(campaign.house_rules))


def viewer_of(visit: Visit) -> str:
    """The key of his living character, if he has one."""
    return knowledge_of(visit.campaign)[1].get(visit.account.pk, "") if visit.may_play else ""


def viewpoint_of(visit: Visit) -> Viewpoint:
    viewer = viewer_of(visit)
    month = month_seen_by(visit.campaign, viewer)
    return Viewpoint(visit, month, month.world.keyed(Character).get(viewer) if viewer else None)


@overload
def game_page(view: View, /) -> View: ...
@overload
def game_page(*, needs: Need) -> Callable[[View], View]: ...
def game_page(view: View | None = None, /, *, needs: Need | None = None) -> Callable[..., Any]:
    """As `campaign_page`, but calls `view(request, viewpoint, ...)`, whose world is emptied once the page is drawn."""
    if view is None:
        return partial(game_page, needs=needs)

    @wraps(view)
    def page(request: HttpRequest, visit: Visit, **arguments: Any) -> HttpResponseBase:
        viewpoint = viewpoint_of(visit)
        response = view(request, viewpoint, **arguments)
        if isinstance(response, HttpResponse) and getattr(response, "is_rendered", True):
            viewpoint.month.world.discard()
        return response

    return campaign_page(needs=needs)(page) if needs else campaign_page(page)
