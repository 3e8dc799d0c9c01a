from collections.abc import Callable, Iterable
from functools import partial, wraps
from typing import Any, TypeVar, cast

from django import forms
from django.contrib import admin, messages
from django.core.paginator import Page, Paginator
from django.http import HttpRequest, HttpResponseBase, QueryDict
from django.shortcuts import get_object_or_404, redirect, render
from django.utils import timezone
from django.utils.functional import SimpleLazyObject

from arcadia.accounts.models import User
from arcadia.campaigns.access import Visit
from arcadia.campaigns.gms import campaigns_run
from arcadia.campaigns.models import Role
from arcadia.errors import RefusedError
from arcadia.search import searchable, terms_of
from arcadia.writes.stamps import StaleError, stamp_of
from characters.admin.edits import LONGEST_REASON
from turns.gm import review
from turns.gm.desk import Desk, DeskError
from turns.models import Turn

T = TypeVar("T")
View = Callable[..., HttpResponseBase]

A_PAGE = 50


def desk_page(view: View) -> View:
    """Calls `view(request, desk, ...)` for a GM of the route's campaign. A refusal sends him back to his desk."""

    @wraps(view)
    def page(request: HttpRequest, campaign: int, **arguments: Any) -> HttpResponseBase:
        turns = Turn.objects.current().filter(campaign__in=campaigns_run(request)).select_related("campaign")
        desk = Desk(cast(User, request.user), get_object_or_404(turns, campaign__pk=campaign))
        timezone.activate(desk.campaign.time_zone)
        try:
            if request.POST.get("turn", str(desk.turn.pk)) != str(desk.turn.pk):
                raise DeskError(f"That page was for another month, so nothing was done. It is now {desk.turn}.")
            return view(request, desk, **arguments)
        except StaleError:
            raise
        except RefusedError as error:
            if stamp_of(request).user and (request.POST.get("text") or request.POST.get("reason")):
                raise StaleError(str(error)) from None  # Which hands his words back.
            messages.warning(request, str(error))
            return back(desk)

    return admin.site.admin_view(page)


def back(desk: Desk, page: str = "desk") -> HttpResponseBase:
    return redirect(f"admin:{page}", desk.campaign.pk)


def show(request: HttpRequest, desk: Desk, template: str, title: str, **context: Any) -> HttpResponseBase:
    context |= {"title": title, "desk": desk, "campaign": desk.campaign, "turn": desk.turn}
    # Worked out only by the templates that ask.
    context["stale"] = SimpleLazyObject(partial(review.is_stale, desk.turn))
    context["fingerprint"] = partial(review.fingerprint, desk.turn)
    return render(request, f"turns/desk/{template}.html", admin.site.each_context(request) | context)


def searched(request: HttpRequest, things: Iterable[T], words: Callable[[T], str] = str) -> Page[T]:
    """One page of those that hold every word that he has searched for."""
    terms = terms_of(request.GET.get("q", ""))
    found = [thing for thing in things if all(term in searchable(words(thing)) for term in terms)]
    return Paginator(found, A_PAGE).get_page(request.GET.get("page"))


def visit(request: HttpRequest, desk: Desk) -> Visit:
    """Lets one of the players' own pages be drawn at the desk."""
    vars(request)["visit"] = own = Visit(desk.campaign, desk.gm, Role.GM)
    return own


def posted(request: HttpRequest) -> QueryDict | None:
    """What a form is bound to."""
    return request.POST if request.method == "POST" else None


def reason_field() -> forms.CharField:
    return forms.CharField(max_length=LONGEST_REASON, help_text="The players whom this touches can read it.")
