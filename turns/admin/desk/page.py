from collections.abc import Callable
from functools import wraps
from typing import Any, cast

from django.contrib import admin, messages
from django.http import HttpRequest, HttpResponseBase
from django.shortcuts import get_object_or_404, redirect, render
from django.utils import timezone

from arcadia.accounts.models import User
from arcadia.campaigns.access import Visit
from arcadia.campaigns.gms import campaigns_run
from arcadia.campaigns.models import Role
from turns.desk.chair import Chair, DeskError
from turns.models import Turn

View = Callable[..., HttpResponseBase]


def desk_page(view: View) -> View:
    """Calls `view(request, chair, ...)` for a GM of the route's campaign. A `DeskError` sends him back to his desk."""

    @wraps(view)
    def page(request: HttpRequest, campaign: int, **arguments: Any) -> HttpResponseBase:
        turns = Turn.objects.current().filter(campaign__in=campaigns_run(request)).select_related("campaign")
        chair = Chair(cast(User, request.user), get_object_or_404(turns, campaign=campaign))
        timezone.activate(chair.campaign.time_zone)
        try:
            if request.POST.get("turn", str(chair.turn.pk)) != str(chair.turn.pk):
                raise DeskError(f"That page was for another month, so nothing was done. It is now {chair.turn}.")
            return view(request, chair, **arguments)
        except DeskError as error:
            messages.warning(request, str(error))
            return back(chair)

    return admin.site.admin_view(page)


def back(chair: Chair, page: str = "desk") -> HttpResponseBase:
    return redirect(f"admin:{page}", chair.campaign.pk)


def show(request: HttpRequest, chair: Chair, template: str, title: str, **context: Any) -> HttpResponseBase:
    context |= {"title": title, "chair": chair, "campaign": chair.campaign, "turn": chair.turn}
    return render(request, f"turns/desk/{template}.html", admin.site.each_context(request) | context)


def visit(request: HttpRequest, chair: Chair) -> None:
    """Lets one of the players' own pages be drawn at the desk."""
    vars(request)["visit"] = Visit(chair.campaign, chair.gm, Role.GM)
