from django import forms
from django.contrib import messages
from django.http import HttpRequest, HttpResponseBase
from django.shortcuts import get_object_or_404, redirect
from django.views.decorators.http import require_POST

from characters.viewing import Sight, game_page
from turns.models import Turn
from turns.models.press import Invitation
from turns.ordering.desk import Desk
from turns.ordering.saving import NotSavedError
from turns.press import invitations


class PostingForm(forms.Form):
    week = forms.TypedChoiceField(coerce=int, label="Occasion")
    text = forms.CharField(label="A word to tempt them", max_length=300, required=False)

    def __init__(self, request: HttpRequest, occasions: list[invitations.Occasion]) -> None:
        super().__init__(request.POST or None)
        self.occasions = occasions
        self.fields["week"].choices = [(week, f"Week {week}: {place}") for week, place in occasions]  # type: ignore[attr-defined]


@game_page
def board(request: HttpRequest, sight: Sight) -> HttpResponseBase:
    desk = Desk(sight, sight.me) if sight.me else None
    form = PostingForm(request, invitations.occasions(desk)) if desk else None
    if desk and form and form.is_valid():
        try:
            invitations.post(desk, **form.cleaned_data)
        except NotSavedError as error:
            form.add_error(None, str(error))
        else:
            messages.success(request, "Posted, and your guest list for that week is open to anyone.")
            return redirect("turns:invitations", sight.campaign.slug)
    posted = Invitation.objects.filter(turn__campaign=sight.campaign, turn__state=Turn.State.OPEN)
    cards = [
        (each, desk and invitations.accepted(desk, each))
        for each in posted.select_related("host").order_by("week", "pk")
    ]
    return sight.render(request, "turns/press/invitations.html", form=form, cards=cards)


@require_POST
@game_page(needs="player")
def answer(request: HttpRequest, sight: Sight, number: int) -> HttpResponseBase:
    """A guest accepts; the host withdraws."""
    if sight.me is None:
        return redirect(sight.campaign)
    desk = Desk(sight, sight.me)
    invitation = get_object_or_404(desk.turn.invitations, pk=number)
    if invitation.host == sight.me:
        invitation.delete()
        messages.success(request, "Taken down. The week is still on your sheet.")
    else:
        try:
            invitations.accept(desk, invitation)
            messages.success(request, f"Week {invitation.week} of your sheet now takes you to {invitation.place}.")
        except NotSavedError as error:
            messages.error(request, str(error))
    return redirect("turns:invitations", sight.campaign.slug)
