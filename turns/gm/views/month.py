"""The desk itself, and its buttons."""

from django import forms
from django.contrib import messages
from django.http import HttpRequest, HttpResponseBase
from django.urls import path
from django.views.decorators.http import require_POST

from arcadia.campaigns.models import Campaign, token
from turns.gm import deadlines, review
from turns.gm.checklist import checklist
from turns.gm.desk import Desk, DeskError
from turns.gm.queue import Queue
from turns.gm.rulings import as_listed
from turns.gm.views.base import back, desk_page, show
from turns.lifecycle import births
from turns.models import Turn
from turns.models.rulings import EarlierResult
from turns.transfer.waiting import line_of

MOST_RIVALS_AT_ONCE = 100


class ExtensionForm(forms.Form):
    days = forms.IntegerField(min_value=1, max_value=deadlines.LONGEST_EXTENSION)
    seen = forms.DateTimeField()


class RivalsForm(forms.Form):
    count = forms.IntegerField(min_value=1, max_value=MOST_RIVALS_AT_ONCE)


@desk_page
def overview(request: HttpRequest, desk: Desk) -> HttpResponseBase:
    response = show(
        request,
        desk,
        "desk",
        desk.campaign.name,
        queue=Queue(desk),
        checklist=checklist(desk.campaign),
        waiting=line_of(desk.campaign),
        rulings=as_listed(desk),
        resolved_before=EarlierResult.objects.filter(turn=desk.turn).exists(),
    )
    return watching(desk, response)


@desk_page
def changes(request: HttpRequest, desk: Desk) -> HttpResponseBase:
    if desk.turn.state not in (Turn.State.CLOSED, Turn.State.REVIEW):
        return back(desk)
    comparison = review.comparison(desk) if desk.turn.state == Turn.State.REVIEW else None
    return watching(desk, show(request, desk, "changes", "What changed", comparison=comparison))


def watching(desk: Desk, response: HttpResponseBase) -> HttpResponseBase:
    """The page reloads itself while a worker has the month."""
    if desk.turn.state == Turn.State.CLOSED:
        response["Refresh"] = "3"
    return response


@desk_page
@require_POST
def resolve(request: HttpRequest, desk: Desk) -> HttpResponseBase:
    review.resolve_now(desk)
    return back(desk)


@desk_page
@require_POST
def resolve_again(request: HttpRequest, desk: Desk) -> HttpResponseBase:
    had_result = desk.turn.state == Turn.State.REVIEW and not desk.blindfolded
    review.resolve_again(desk)
    return back(desk, "desk_changes" if had_result and not desk.turn.publishes_itself else "desk")


@desk_page
@require_POST
def publish(request: HttpRequest, desk: Desk) -> HttpResponseBase:
    if review.publish(desk, seen=request.POST.get("seen", "")):
        messages.success(request, f"{desk.turn} is published.")
        for orders, _ in Queue(desk).specials:
            messages.warning(request, f"The special order of {orders.character} went unanswered, and he has been told.")
    else:
        messages.warning(request, f"Not published: something had changed, so {desk.turn} was resolved again.")
    return back(desk)


@desk_page
@require_POST
def pause(request: HttpRequest, desk: Desk) -> HttpResponseBase:
    deadlines.pause(desk)
    return back(desk)


@desk_page
@require_POST
def carry_on(request: HttpRequest, desk: Desk) -> HttpResponseBase:
    deadlines.carry_on(desk)
    return back(desk)


@desk_page
@require_POST
def extend(request: HttpRequest, desk: Desk) -> HttpResponseBase:
    form = ExtensionForm(request.POST)
    if not form.is_valid():
        raise DeskError(f"A deadline can be extended by 1 to {deadlines.LONGEST_EXTENSION} days.")
    deadlines.extend(desk, **form.cleaned_data)
    messages.success(request, "The deadline is extended.")
    return back(desk)


@desk_page
@require_POST
def add_rivals(request: HttpRequest, desk: Desk) -> HttpResponseBase:
    form = RivalsForm(request.POST)
    if not form.is_valid():
        raise DeskError(f"You can add from 1 to {MOST_RIVALS_AT_ONCE} rivals at a time.")
    names = births.add_rivals(desk.campaign, form.cleaned_data["count"])
    desk.log("Added rivals", ", ".join(names))
    messages.success(request, f"Newly come to Paris: {', '.join(names)}.")
    return back(desk)


@desk_page
@require_POST
def new_invitation(request: HttpRequest, desk: Desk) -> HttpResponseBase:
    Campaign.objects.filter(pk=desk.campaign.pk).update(invitation=token())
    messages.success(request, "There is a new invitation link, and the old one no longer works.")
    return back(desk)


urlpatterns = [
    path("", overview, name="desk"),
    path("resolve/", resolve, name="desk_resolve"),
    path("resolve-again/", resolve_again, name="desk_resolve_again"),
    path("changes/", changes, name="desk_changes"),
    path("publish/", publish, name="desk_publish"),
    path("pause/", pause, name="desk_pause"),
    path("resume/", carry_on, name="desk_carry_on"),
    path("extend/", extend, name="desk_extend"),
    path("rivals/", add_rivals, name="desk_rivals"),
    path("invitation/", new_invitation, name="desk_invitation"),
]
