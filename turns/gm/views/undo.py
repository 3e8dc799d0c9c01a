"""Undoing published months, and reading those that have been undone."""

from typing import Any

from django import forms
from django.contrib import messages
from django.db.models import QuerySet
from django.http import HttpRequest, HttpResponseBase
from django.shortcuts import get_object_or_404
from django.urls import path

from arcadia.engine.calendar import Date
from turns.gazette.printing import printed
from turns.gm.desk import Desk
from turns.gm.undo import undo
from turns.gm.views.base import back, desk_page, posted, reason_field, show, visit
from turns.models import Gazette, Turn

WAYS = [
    ("replay", "Replay, with the same orders, rulings and dice"),
    ("reopen", "Reopen orders, with new dice"),
]


class UndoForm(forms.Form):
    month = forms.TypedChoiceField(label="Go back to the start of", coerce=Date.parse)
    way = forms.ChoiceField(label="And then", choices=WAYS, widget=forms.RadioSelect)
    newest_rules = forms.BooleanField(label="Use today’s house rules, instead of that month’s", required=False)
    reason = reason_field()

    def __init__(self, months: list[Date], data: Any) -> None:
        super().__init__(data)
        self.fields["month"].choices = [(month.iso, str(month)) for month in months]  # type: ignore[attr-defined]


def undone_gazettes(desk: Desk) -> QuerySet[Gazette]:
    return Gazette.objects.filter(turn__campaign=desk.campaign, turn__state=Turn.State.UNDONE).select_related("turn")


@desk_page
def undo_page(request: HttpRequest, desk: Desk) -> HttpResponseBase:
    months = list(desk.campaign.turns.published().values_list("month", flat=True))
    form = UndoForm(months, posted(request))
    if not form.is_valid():
        undone = undone_gazettes(desk).defer("document", "rolls", "words").order_by("-turn")
        return show(request, desk, "undo", "Undo published months", form=form, months=months, undone=undone)
    replay = form.cleaned_data.pop("way") == "replay"
    messages.success(request, f"Undone: {undo(desk, replay=replay, **form.cleaned_data)}. The players are being told.")
    return back(desk)


@desk_page
def undone_gazette(request: HttpRequest, desk: Desk, number: int) -> HttpResponseBase:
    gazette = get_object_or_404(undone_gazettes(desk), turn__pk=number)
    paper = printed(gazette.edition(), desk.campaign.get_absolute_url())
    visit(request, desk)
    return show(request, desk, "undone", "Undone", date=gazette.turn.month, paper=paper)


urlpatterns = [
    path("undo/", undo_page, name="desk_undo"),
    path("undone/<int:number>/", undone_gazette, name="desk_undone"),
]
