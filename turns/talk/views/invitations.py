from django import forms
from django.contrib import messages
from django.http import HttpRequest, HttpResponseBase
from django.shortcuts import get_object_or_404, redirect
from django.views.decorators.http import require_POST

from characters.viewing import Viewpoint, game_page
from turns.models import Turn
from turns.models.press import Invitation
from turns.sheet.current import CurrentSheet
from turns.sheet.saving import NotSavedError
from turns.talk import invitations


class PostingForm(forms.Form):
    week = forms.TypedChoiceField(coerce=int, label="Occasion")
    text = forms.CharField(label="A word to tempt them", max_length=300, required=False)

    def __init__(self, request: HttpRequest, occasions: list[invitations.Occasion]) -> None:
        super().__init__(request.POST or None)
        self.occasions = occasions
        self.fields["week"].choices = [(week, f"Week {week}: {place}") for week, place in occasions]  # type: ignore[attr-defined]


@game_page
def board(request: HttpRequest, viewpoint: Viewpoint) -> HttpResponseBase:
    current = CurrentSheet(viewpoint, viewpoint.me) if viewpoint.me else None
    form = PostingForm(request, invitations.occasions(current)) if current else None
    if current and form and form.is_valid():
        try:
            invitations.post(current, **form.cleaned_data)
        except NotSavedError as error:
            form.add_error(None, str(error))
        else:
            messages.success(request, "Posted, and your guest list for that week is open to anyone.")
            return redirect("turns:invitations", viewpoint.campaign.slug)
    posted = Invitation.objects.filter(turn__campaign=viewpoint.campaign, turn__state=Turn.State.OPEN)
    cards = [
        (each, current and invitations.accepted(current, each))
        for each in posted.select_related("host").order_by("week", "pk")
    ]
    return viewpoint.render(request, "turns/talk/invitations.html", form=form, cards=cards)


@require_POST
@game_page(needs="player")
def answer(request: HttpRequest, viewpoint: Viewpoint, number: int) -> HttpResponseBase:
    """A guest accepts; the host withdraws."""
    if viewpoint.me is None:
        return viewpoint.without_a_character(request)
    current = CurrentSheet(viewpoint, viewpoint.me)
    invitation = get_object_or_404(current.turn.invitations, pk=number)
    if invitation.host == viewpoint.me:
        invitation.delete()
        messages.success(request, "Taken down. The week is still on your sheet.")
    else:
        try:
            invitations.accept(current, invitation)
            messages.success(request, f"Week {invitation.week} of your sheet now takes you to {invitation.place}.")
        except NotSavedError as error:
            messages.error(request, str(error))
    return redirect("turns:invitations", viewpoint.campaign.slug)
