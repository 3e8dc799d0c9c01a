"""Undoing published months, and reading those that have been undone."""

from typing import Any

from django import forms
from django.contrib import messages
from django.db.models import QuerySet
from django.http import HttpRequest, HttpResponseBase
from django.shortcuts import get_object_or_404
from django.urls import path

from arcadia.engine.calendar import Date
from turns.admin.desk.page import back, desk_page, posted, reason_field, show, visit
from turns.desk.chair import Chair
from turns.desk.undo import undo
from turns.gazette.printing import printed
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


def undone_gazettes(chair: Chair) -> QuerySet[Gazette]:
    return Gazette.objects.filter(turn__campaign=chair.campaign, turn__state=Turn.State.UNDONE).select_related("turn")


@desk_page
def undo_page(request: HttpRequest, chair: Chair) -> HttpResponseBase:
    months = list(chair.campaign.turns.published().values_list("month", flat=True))
    form = UndoForm(months, posted(request))
    if not form.is_valid():
        undone = undone_gazettes(chair).defer("document", "rolls", "words").order_by("-turn")
        return show(request, chair, "undo", "Undo published months", form=form, months=months, undone=undone)
    replay = form.cleaned_data.pop("way") == "replay"
    messages.success(request, f"Undone: {undo(chair, replay=replay, **form.cleaned_data)}. The players are being told.")
    return back(chair)


@desk_page
def undone_gazette(request: HttpRequest, chair: Chair, number: int) -> HttpResponseBase:
    gazette = get_object_or_404(undone_gazettes(chair), turn__pk=number)
    news, tables = printed(gazette.edition(), chair.campaign.get_absolute_url())
    visit(request, chair)
    return show(request, chair, "undone", "Undone", date=gazette.turn.month, news=news, tables=tables)


urlpatterns = [
    path("undo/", undo_page, name="desk_undo"),
    path("undone/<int:number>/", undone_gazette, name="desk_undone"),
]
