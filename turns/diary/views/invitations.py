"""The diary, and the evenings that are posted in it."""

from django import forms
from django.contrib import messages
from django.http import HttpRequest, HttpResponseBase
from django.shortcuts import redirect
from django.urls import reverse
from django.views.decorators.http import require_POST

from characters.models import Exhibit
from characters.order import Activity
from characters.viewing import Viewpoint, game_page
from society.proceedings import Proceedings
from turns.diary import invitations
from turns.diary.forms import Line
from turns.diary.listings import Evening
from turns.sheet.current import CurrentSheet
from turns.sheet.saving import NotSavedError

PAST_SHOWN = 6


class PostingForm(forms.Form):
    week = forms.TypedChoiceField(coerce=int, label="Evening")
    text = Line(label="A word to tempt them", max_length=300, required=False)

    def __init__(self, request: HttpRequest, weeks: list[invitations.Hospitality]) -> None:
        super().__init__(request.POST or None)
        self.weeks = weeks
        self.fields["week"].choices = [(week, f"Week {week}: {place}") for week, place in weeks]  # type: ignore[attr-defined]


def to_the_diary(viewpoint: Viewpoint) -> HttpResponseBase:
    return redirect(reverse("turns:invitations", args=[viewpoint.campaign.slug]))


@game_page
def board(request: HttpRequest, viewpoint: Viewpoint) -> HttpResponseBase:
    current = CurrentSheet(viewpoint, viewpoint.me) if viewpoint.me else None
    form = PostingForm(request, invitations.hospitality(current)) if current else None
    if current and form and form.is_valid():
        try:
            invitations.post(current, **form.cleaned_data)
        except NotSavedError as error:
            form.add_error(None, str(error))
        else:
            messages.success(request, "Posted, and your guest list for that week is open to anyone.")
            return to_the_diary(viewpoint)
    diary = invitations.diary_of(current) if current else invitations.diary_for(viewpoint)
    past = Exhibit.objects.shown_to("").filter(campaign=viewpoint.campaign, kind=Proceedings.KIND)
    return viewpoint.render(
        request,
        "turns/diary/diary.html",
        form=form,
        diary=diary,
        may_answer=current and current.turn.takes_orders,
        past=[(each, each.read_as(Proceedings)) for each in past.order_by("-month", "-pk")[:PAST_SHOWN]],
    )


def write_in(request: HttpRequest, current: CurrentSheet, week: int, order: Activity, place: str) -> None:
    """Put it on his sheet, and tell him truly what that will do. It may raise `NotSavedError`."""
    hindrance, dropped = invitations.put_first(current, week, order)
    room = f" To make room, your last choice for that week (“{dropped}”) is gone." if dropped else ""
    if hindrance:
        messages.warning(
            request, f"It is on your sheet for week {week}, but as things stand you will not go. {hindrance}{room}"
        )
    else:
        messages.success(request, f"Week {week} of your sheet now takes you to {place}.{room}")


def reply(request: HttpRequest, current: CurrentSheet, evening: Evening | None) -> None:
    try:
        if evening is None or evening.host == current.man:
            raise NotSavedError("That invitation has been withdrawn.")
        if "leave" in request.POST:
            invitations.take_off(current, evening.week, evening.acceptance)
            messages.success(request, "It is off your sheet.")
        else:
            write_in(request, current, evening.week, evening.acceptance, evening.place)
    except NotSavedError as error:
        messages.error(request, str(error))


@require_POST
@game_page(needs="player")
def answer(request: HttpRequest, viewpoint: Viewpoint, number: int) -> HttpResponseBase:
    """A guest accepts; the host withdraws."""
    if viewpoint.me is None:
        return viewpoint.without_a_character(request)
    current = CurrentSheet(viewpoint, viewpoint.me)
    invitation = current.turn.invitations.filter(pk=number).first()
    if invitation and invitation.host == viewpoint.me:
        invitation.delete()
        messages.success(request, "Taken down. The week is still on your sheet.")
    else:
        diary = invitations.diary_of(current)
        reply(request, current, diary.evening(invitation.host.key, invitation.week) if invitation else None)
    return to_the_diary(viewpoint)


@require_POST
@game_page(needs="player")
def call_on(request: HttpRequest, viewpoint: Viewpoint, key: str, week: int) -> HttpResponseBase:
    """At a rival's evening."""
    if viewpoint.me is None:
        return viewpoint.without_a_character(request)
    current = CurrentSheet(viewpoint, viewpoint.me)
    reply(request, current, invitations.diary_of(current).evening(key, week))
    return to_the_diary(viewpoint)
