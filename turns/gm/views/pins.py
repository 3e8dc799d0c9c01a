"""The figures that a release has changed, for the GM to take or leave."""

from django.contrib import messages
from django.core.exceptions import ValidationError
from django.http import HttpRequest, HttpResponseBase
from django.urls import path
from django.views.decorators.http import require_POST

from arcadia.engine.upgrades import RELEASE
from arcadia.limits import rate_limit
from turns.gm import pins
from turns.gm.desk import Desk, DeskError
from turns.gm.views.base import back, desk_page, show


@desk_page
def new_figures(request: HttpRequest, desk: Desk) -> HttpResponseBase:
    return show(request, desk, "new_figures", "New figures", offers=list(pins.offers(desk.campaign)), release=RELEASE)


@desk_page
@require_POST
@rate_limit(20, methods=("POST",))
def settle(request: HttpRequest, desk: Desk, topic: str) -> HttpResponseBase:
    offer = pins.offer_for(desk.campaign, topic)
    if "take" not in request.POST:
        pins.keep(desk, offer)
        messages.success(request, f"{offer}: your figures stay, as house rules.")
        return back(desk, "desk_new_figures")
    try:
        at_once = pins.take(desk, offer)
    except ValidationError as error:
        raise DeskError(f"The new figures do not go with your house rules. {' '.join(error.messages)}") from None
    messages.success(request, f"{offer}: the new figures hold from {desk.turn.month + (not at_once)}.")
    return back(desk, "desk_new_figures")


urlpatterns = [
    path("new-figures/", new_figures, name="desk_new_figures"),
    path("new-figures/<slug:topic>/", settle, name="desk_settle_figures"),
]
