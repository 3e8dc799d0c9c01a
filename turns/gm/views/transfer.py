"""The desk's pages for moving in and out. What they do is in `turns.transfer`."""

import io
from tempfile import TemporaryFile
from typing import cast

import msgspec
from django import forms
from django.conf import settings
from django.contrib import admin, messages
from django.core import signing
from django.core.exceptions import PermissionDenied
from django.http import FileResponse, HttpRequest, HttpResponseBase
from django.shortcuts import redirect, render
from django.urls import path
from django.views.decorators.http import require_POST, require_safe

from arcadia.accounts.models import User
from arcadia.campaigns.gms import may_start_campaign
from arcadia.limits import rate_limit
from turns.gm import copies
from turns.gm.desk import Desk
from turns.gm.views.base import back, desk_page, show
from turns.models.moving import Claim
from turns.transfer import claims
from turns.transfer.archive.exporting import export_openly
from turns.transfer.archive.importing import move_in, opened
from turns.transfer.files import MovingError, contents
from turns.transfer.roster import spreadsheets
from turns.transfer.roster.arrival import Arrival, RosterError, bring_in
from turns.transfer.roster.columns import COLUMNS, MOST_CHARACTERS, Roster, roster_in
from turns.transfer.roster.download import workbook_of
from turns.transfer.roster.preview import Preview

CAMPAIGNS_MOVED_A_MINUTE = 6
ROSTERS_READ_A_MINUTE = 20
PREVIEW = signing.Signer(salt="roster")


class RosterForm(forms.Form):
    file = forms.FileField(label="Spreadsheet", widget=forms.FileInput({"accept": ".xlsx,.csv,.tsv,.txt"}))


class ImportForm(forms.Form):
    file = forms.FileField(label="Export", widget=forms.FileInput({"accept": ".json"}))
    slug = forms.SlugField(
        required=False, max_length=50, help_text="Its part of the address: /c/SLUG/. Leave it empty to keep its own."
    )


@desk_page
@rate_limit(ROSTERS_READ_A_MINUTE, methods=("POST",))
def roster(request: HttpRequest, desk: Desk) -> HttpResponseBase:
    form = RosterForm(request.POST, request.FILES) if request.method == "POST" else RosterForm()
    if form.is_valid():
        try:
            return preview(request, desk, roster_in(contents(form.cleaned_data["file"], spreadsheets.LARGEST_FILE)))
        except MovingError as error:
            form.add_error("file", str(error))
    context = {"form": form, "columns": COLUMNS, "most": MOST_CHARACTERS}
    return show(request, desk, "moving/roster", "Bring in a roster", **context)


def preview(request: HttpRequest, desk: Desk, roster: Roster) -> HttpResponseBase:
    """The page carries the rows that it shows, so that nothing is stored until he confirms them."""
    shown = Preview(Arrival(desk.turn, roster))
    rows = "" if shown.problems else PREVIEW.sign_object(roster, compress=True)
    return show(request, desk, "moving/preview", "Check the roster", preview=shown, rows=rows, form=RosterForm())


@desk_page
@require_POST
def confirm_roster(request: HttpRequest, desk: Desk) -> HttpResponseBase:
    try:
        roster = msgspec.convert(PREVIEW.unsign_object(request.POST.get("rows", "")), Roster)
        held = bring_in(desk.campaign, roster, desk.gm, mail="mail" in request.POST)
    except signing.BadSignature:
        raise MovingError("That preview is no longer good. Upload the roster again.") from None
    except RosterError:
        messages.warning(request, "Nobody was brought in: Paris has changed since that preview.")
        return preview(request, desk, roster)
    messages.success(request, f"Characters brought in: {len(held)}.")
    return back(desk, "desk_claims")


@desk_page
@require_safe
def download_roster(request: HttpRequest, desk: Desk) -> HttpResponseBase:
    name = f"{desk.campaign.slug}-roster-{desk.turn.month.iso}.xlsx"
    return FileResponse(io.BytesIO(workbook_of(desk.campaign)), as_attachment=True, filename=name)


@desk_page
def links(request: HttpRequest, desk: Desk) -> HttpResponseBase:
    if request.method == "POST":
        claims.hold_the_rest(desk.campaign)
        return back(desk, "desk_claims")
    context = {"waiting": claims.waiting(desk.campaign), "unlinked": claims.without_a_link(desk.campaign)}
    return show(request, desk, "moving/claims", "Links to claim characters", **context)


def claim_of(desk: Desk, number: int) -> Claim:
    if claim := desk.campaign.claims.filter(pk=number).first():
        return claim
    raise MovingError("That seat has been taken or withdrawn meanwhile.")


@desk_page
@require_POST
def change_link(request: HttpRequest, desk: Desk, number: int) -> HttpResponseBase:
    claim = claim_of(desk, number)
    match request.POST.get("act"):
        case "renew":
            claims.renew(claim)
            messages.success(request, f"There is a new link for {claim.name}, and the old one no longer works.")
        case "mail" if claim.email:
            claims.mail(desk.campaign, [claim])
            messages.success(request, f"The link is on its way to {claim.email}.")
        case "withdraw":
            claim.delete()
            messages.success(request, f"The link for {claim.name} no longer works.")
    return back(desk, "desk_claims")


@desk_page
@rate_limit(CAMPAIGNS_MOVED_A_MINUTE, methods=("POST",))
def export(request: HttpRequest, desk: Desk) -> HttpResponseBase:
    if request.method != "POST":
        return show(request, desk, "moving/export", "Export the campaign")
    file = TemporaryFile()  # noqa: SIM115, since the response closes it
    export_openly(desk.campaign, file, desk.gm)
    file.seek(0)
    return FileResponse(file, as_attachment=True, filename=f"{desk.campaign.slug}-{desk.turn.month.iso}.json")


@desk_page
@rate_limit(CAMPAIGNS_MOVED_A_MINUTE, methods=("POST",))
def private_copies(request: HttpRequest, desk: Desk) -> HttpResponseBase:
    if request.method != "POST":
        own = copies.copies_of(desk.campaign, desk.gm)
        return show(request, desk, "moving/copies", "Try a change on a copy", copies=own)
    copy = copies.make_copy(desk)
    messages.success(request, f"This is your private copy. Nothing that you do here touches {desk.campaign}.")
    return redirect("admin:desk", copy.pk)


@admin.site.admin_view
@rate_limit(CAMPAIGNS_MOVED_A_MINUTE, methods=("POST",))
def import_campaign(request: HttpRequest) -> HttpResponseBase:
    if not may_start_campaign(request):
        raise PermissionDenied("On this site only the operator starts a campaign.")
    form = ImportForm(request.POST, request.FILES) if request.method == "POST" else ImportForm()
    if form.is_valid():
        try:
            archive = opened(contents(form.cleaned_data["file"], settings.UPLOAD_MAX_SIZE))
            campaign = move_in(archive, form.cleaned_data["slug"], cast(User, request.user))
        except MovingError as error:
            form.add_error(None, str(error))
        else:
            messages.success(request, f"{campaign} has moved in, and you are its GM.")
            return redirect("admin:desk_claims" if campaign.claims.exists() else "admin:desk", campaign.pk)
    context = {"title": "Import a campaign", "form": form, "limit": settings.UPLOAD_MAX_SIZE}
    return render(request, "turns/desk/moving/import.html", admin.site.each_context(request) | context)


urlpatterns = [
    path("roster/", roster, name="desk_roster"),
    path("roster/confirm/", confirm_roster, name="desk_roster_confirm"),
    path("roster/download/", download_roster, name="desk_roster_download"),
    path("claims/", links, name="desk_claims"),
    path("claims/<int:number>/", change_link, name="desk_claim"),
    path("export/", export, name="desk_export"),
    path("copies/", private_copies, name="desk_copies"),
]
#: Beside the list of campaigns, since there is no desk yet.
importing = path("import/", import_campaign, name="import_campaign")
