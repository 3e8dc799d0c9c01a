"""The desk's pages for the town as a workbook. What they do is in `turns.transfer.roster`."""

import io
from typing import Any, cast

import msgspec
from django import forms
from django.conf import settings
from django.contrib import messages
from django.core import signing
from django.http import FileResponse, HttpRequest, HttpResponseBase
from django.urls import path
from django.views.decorators.http import require_POST, require_safe

from arcadia.campaigns.models import Campaign
from arcadia.limits import rate_limit
from turns.gm.desk import Desk
from turns.gm.views.base import back, desk_page, show
from turns.transfer.files import MovingError, contents
from turns.transfer.roster.arrival import Arrival, RosterError, bring_in
from turns.transfer.roster.columns import MOST_CHARACTERS, roster_in
from turns.transfer.roster.download import workbook_of
from turns.transfer.roster.kinds import chief_in
from turns.transfer.roster.preview import Preview
from turns.transfer.roster.spreadsheets import LARGEST_FILE, Grid

READ_A_MINUTE = 20
LONGEST_PASTE = 200_000
PREVIEW = signing.Signer(salt="workbook")


class WorkbookForm(forms.Form):
    file = forms.FileField(
        label="Spreadsheet", required=False, widget=forms.FileInput({"accept": ".xlsx,.xls,.ods,.csv,.tsv,.txt"})
    )
    pasted = forms.CharField(
        label="Or paste a table",
        required=False,
        strip=False,
        max_length=LONGEST_PASTE,
        widget=forms.Textarea({"rows": 4, "wrap": "off"}),
        help_text="Copy it from a spreadsheet or a web page, with its headings.",
    )
    lists = forms.ChoiceField(
        label="A pasted table or a CSV file lists",
        required=False,
    )

    def __init__(self, campaign: Campaign, *sent: Any) -> None:
        super().__init__(*sent)
        titles = {kind.title: kind.title for kind in chief_in(campaign)}
        cast(forms.ChoiceField, self.fields["lists"]).choices = {"": "Whatever its headings say"} | titles

    def grids(self) -> list[Grid]:
        file, pasted = self.cleaned_data["file"], self.cleaned_data["pasted"]
        if bool(file) == bool(pasted.strip()):
            raise MovingError("Either choose a file or paste a table.")
        return roster_in(contents(file, LARGEST_FILE) if file else pasted.encode(), self.cleaned_data["lists"])


@desk_page
@rate_limit(READ_A_MINUTE, methods=("POST",))
def upload(request: HttpRequest, desk: Desk) -> HttpResponseBase:
    form = WorkbookForm(desk.campaign, *((request.POST, request.FILES) if request.method == "POST" else ()))
    if form.is_valid():
        try:
            return preview(request, desk, form.grids())
        except MovingError as error:
            form.add_error(None, str(error))
    context = {"form": form, "kinds": chief_in(desk.campaign), "most": MOST_CHARACTERS}
    return show(request, desk, "moving/roster", "The town as a workbook", **context)


def preview(request: HttpRequest, desk: Desk, grids: list[Grid]) -> HttpResponseBase:
    """The page carries the rows that it shows, so that none is stored until he confirms them."""
    arrival, rows = Arrival(desk.turn, grids), PREVIEW.sign_object(grids, compress=True)
    if len(rows) > settings.DATA_UPLOAD_MAX_MEMORY_SIZE * 0.9:
        raise MovingError("That is more than one preview can hold. Delete the sheets that are not to come in.")
    context = {"arrival": arrival, "preview": Preview(arrival), "rows": rows, "form": WorkbookForm(desk.campaign)}
    return show(request, desk, "moving/preview", "Check what is coming in", **context)


def carried(request: HttpRequest, name: str) -> list[Grid]:
    try:
        return msgspec.convert(PREVIEW.unsign_object(request.POST.get(name, "")), list[Grid])
    except signing.BadSignature:
        raise MovingError("That preview is no longer good. Upload the file again.") from None


@desk_page
@require_POST
@rate_limit(READ_A_MINUTE, methods=("POST",))
def answer(request: HttpRequest, desk: Desk) -> HttpResponseBase:
    grids = carried(request, "book")
    Arrival(desk.turn, grids).glossary.take(request.POST)
    return preview(request, desk, grids)


@desk_page
@require_POST
def confirm(request: HttpRequest, desk: Desk) -> HttpResponseBase:
    grids, seen = carried(request, "rows"), request.POST.get("previewed", "")
    try:
        held = bring_in(desk.campaign, grids, desk.gm, mail="mail" in request.POST, seen=seen)
    except RosterError:
        messages.warning(request, "Nothing was brought in: Paris has changed since that preview. Here it is afresh.")
        return preview(request, desk, grids)
    messages.success(request, f"Characters brought in: {len(held)}." if held else "The workbook has been applied.")
    return back(desk, "desk_claims" if held else "desk")


@desk_page
@require_safe
def download(request: HttpRequest, desk: Desk) -> HttpResponseBase:
    name = f"{desk.campaign.slug}-roster-{desk.turn.month.iso}.xlsx"
    return FileResponse(io.BytesIO(workbook_of(desk.campaign)), as_attachment=True, filename=name)


urlpatterns = [
    path("roster/", upload, name="desk_roster"),
    path("roster/meanings/", answer, name="desk_roster_meanings"),
    path("roster/confirm/", confirm, name="desk_roster_confirm"),
    path("roster/download/", download, name="desk_roster_download"),
]
