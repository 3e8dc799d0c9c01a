"""The desk itself, and its buttons."""

from django import forms
from django.contrib import messages
from django.http import HttpRequest, HttpResponseBase
from django.urls import path
from django.views.decorators.http import require_POST

from arcadia.campaigns.models import Campaign, token
from turns import births
from turns.admin.desk.page import back, desk_page, show
from turns.desk import clock, review
from turns.desk.chair import Chair, DeskError
from turns.desk.queue import Queue
from turns.models import Turn
from turns.models.rulings import Proof

MOST_RIVALS_AT_ONCE = 100


class ExtensionForm(forms.Form):
    days = forms.IntegerField(min_value=1, max_value=clock.LONGEST_EXTENSION)
    seen = forms.DateTimeField()


class RivalsForm(forms.Form):
    count = forms.IntegerField(min_value=1, max_value=MOST_RIVALS_AT_ONCE)


@desk_page
def desk(request: HttpRequest, chair: Chair) -> HttpResponseBase:
    response = show(
        request,
        chair,
        "desk",
        chair.campaign.name,
        queue=Queue(chair),
        rulings=chair.turn.rulings.all(),
        resolved_before=Proof.objects.filter(turn=chair.turn).exists(),
    )
    return watching(chair, response)


@desk_page
def changes(request: HttpRequest, chair: Chair) -> HttpResponseBase:
    if chair.turn.state not in (Turn.State.CLOSED, Turn.State.REVIEW):
        return back(chair)
    comparison = review.comparison(chair) if chair.turn.state == Turn.State.REVIEW else None
    return watching(chair, show(request, chair, "changes", "What changed", comparison=comparison))


def watching(chair: Chair, response: HttpResponseBase) -> HttpResponseBase:
    """The page reloads itself while a worker has the month."""
    if chair.turn.state == Turn.State.CLOSED:
        response["Refresh"] = "3"
    return response


@desk_page
@require_POST
def resolve(request: HttpRequest, chair: Chair) -> HttpResponseBase:
    review.resolve_now(chair)
    return back(chair)


@desk_page
@require_POST
def resolve_again(request: HttpRequest, chair: Chair) -> HttpResponseBase:
    had_result = chair.turn.state == Turn.State.REVIEW and not chair.blindfolded
    review.resolve_again(chair)
    return back(chair, "desk_changes" if had_result and not chair.turn.publishes_itself else "desk")


@desk_page
@require_POST
def publish(request: HttpRequest, chair: Chair) -> HttpResponseBase:
    if review.publish(chair, seen=request.POST.get("seen", "")):
        messages.success(request, f"{chair.turn} is published.")
    else:
        messages.warning(request, f"Not published: something had changed, so {chair.turn} was resolved again.")
    return back(chair)


@desk_page
@require_POST
def pause(request: HttpRequest, chair: Chair) -> HttpResponseBase:
    clock.pause(chair)
    return back(chair)


@desk_page
@require_POST
def carry_on(request: HttpRequest, chair: Chair) -> HttpResponseBase:
    clock.carry_on(chair)
    return back(chair)


@desk_page
@require_POST
def extend(request: HttpRequest, chair: Chair) -> HttpResponseBase:
    form = ExtensionForm(request.POST)
    if not form.is_valid():
        raise DeskError(f"A deadline can be extended by 1 to {clock.LONGEST_EXTENSION} days.")
    clock.extend(chair, **form.cleaned_data)
    messages.success(request, "The deadline is extended.")
    return back(chair)


@desk_page
@require_POST
def add_rivals(request: HttpRequest, chair: Chair) -> HttpResponseBase:
    form = RivalsForm(request.POST)
    if not form.is_valid():
        raise DeskError(f"You can add from 1 to {MOST_RIVALS_AT_ONCE} rivals at a time.")
    names = births.add_rivals(chair.campaign, form.cleaned_data["count"])
    chair.log("Added rivals", ", ".join(names))
    messages.success(request, f"Newly come to Paris: {', '.join(names)}.")
    return back(chair)


@desk_page
@require_POST
def new_invitation(request: HttpRequest, chair: Chair) -> HttpResponseBase:
    Campaign.objects.filter(pk=chair.campaign.pk).update(invitation=token())
    messages.success(request, "There is a new invitation link, and the old one no longer works.")
    return back(chair)


urlpatterns = [
    path("", desk, name="desk"),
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
