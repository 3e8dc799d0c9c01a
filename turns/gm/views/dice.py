"""Every roll of the month in review, and overruling one."""

from typing import Any

from django import forms
from django.contrib import messages
from django.http import HttpRequest, HttpResponseBase
from django.urls import path
from django.utils.text import capfirst

from arcadia.writes.stamps import rely_on
from turns.gazette.rolls import NamedRoll
from turns.gm import rulings
from turns.gm.desk import Desk, DeskError
from turns.gm.views.base import back, desk_page, posted, reason_field, searched, show
from turns.models.attendance import players_in


def total_field(throw: NamedRoll) -> forms.Field:
    low, high = throw.totals[0], throw.totals[-1]
    return forms.IntegerField(
        label="The dice show",
        required=throw.roll.needed is None,
        min_value=low,
        max_value=high,
        help_text=f"From {low} to {high}, before any modifier.",
    )


def option_field(throw: NamedRoll) -> forms.Field:
    """A likelier option has several faces, and any one of them will do."""
    faces = {key: face for face, key in enumerate(throw.roll.among, 1)}
    choices = [(face, capfirst(throw.showing(face))) for face in faces.values()]
    return forms.TypedChoiceField(label="The choice is", choices=choices, coerce=int, widget=forms.RadioSelect)


class RollForm(forms.Form):
    total = forms.IntegerField()
    decision = forms.ChoiceField(
        label="Or, whatever they show",
        choices=[("", "Leave it to the dice"), ("yes", "It succeeds"), ("no", "It fails")],
        required=False,
        help_text="This is how you decide for an NPC: a colonel, a lady, a magistrate.",
    )
    reason = reason_field()

    def __init__(self, throw: NamedRoll, data: Any) -> None:
        super().__init__(data)
        self.fields["total"] = option_field(throw) if throw.options else total_field(throw)
        if throw.roll.needed is None:
            del self.fields["decision"]

    def clean(self) -> None:
        if not self.errors and bool(self.cleaned_data["total"]) == bool(self.cleaned_data.get("decision")):
            raise forms.ValidationError("Either set the dice or decide the result.")


@desk_page
def rolls(request: HttpRequest, desk: Desk) -> HttpResponseBase:
    players = set(players_in(desk.turn).values_list("name", flat=True))
    theirs_first = sorted(desk.rolls.values(), key=lambda throw: throw.who not in players)
    return show(request, desk, "rolls", f"The dice of {desk.turn}", page=searched(request, theirs_first))


@desk_page
def roll(request: HttpRequest, desk: Desk) -> HttpResponseBase:
    throw = desk.rolls.get(request.GET.get("key", ""))
    if throw is None:
        raise DeskError("That roll is not made in the month as it now stands.")
    rely_on(request, rulings.standing_on(desk, throw.roll.key), "That roll")
    form = RollForm(throw, posted(request))
    if not form.is_valid():
        return show(request, desk, "roll", "Overrule a roll", throw=throw, form=form)
    given = form.cleaned_data
    if given["total"]:
        rulings.set_die(desk, throw, given["total"], given["reason"])
    else:
        rulings.decide(desk, throw, given["reason"], succeeds=given["decision"] == "yes")
    messages.success(request, f"You have ruled on {throw}.")
    return back(desk)


urlpatterns = [path("dice/", rolls, name="desk_rolls"), path("dice/overrule/", roll, name="desk_roll")]
