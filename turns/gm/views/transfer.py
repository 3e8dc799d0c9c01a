"""The desk's pages for moving in and out. What they do is in `turns.transfer`."""

from tempfile import TemporaryFile
from typing import cast

from django import forms
from django.conf import settings
from django.contrib import admin, messages
from django.core.exceptions import PermissionDenied
from django.http import FileResponse, HttpRequest, HttpResponseBase
from django.shortcuts import redirect, render
from django.urls import path
from django.views.decorators.http import require_POST

from arcadia.accounts.models import User
from arcadia.campaigns.gms import may_start_campaign
from arcadia.limits import rate_limit
from turns.gm import copies
from turns.gm.desk import Desk
from turns.gm.views.base import back, desk_page, show
from turns.models.moving import Claim
from turns.transfer import claims, waiting
from turns.transfer.archive.exporting import export_openly
from turns.transfer.archive.importing import move_in, opened
from turns.transfer.files import MovingError, contents

CAMPAIGNS_MOVED_A_MINUTE = 6


class ImportForm(forms.Form):
    file = forms.FileField(label="Export", widget=forms.FileInput({"accept": ".json"}))
    slug = forms.SlugField(
        required=False, max_length=50, help_text="Its part of the address: /c/SLUG/. Leave it empty to keep its own."
    )


@desk_page
def links(request: HttpRequest, desk: Desk) -> HttpResponseBase:
    if request.POST.get("act") == "mail":
        addressed = [claim for claim, _ in claims.waiting(desk.campaign) if claim.email]
        claims.mail(desk.campaign, addressed)
        messages.success(request, f"Links on their way: {len(addressed)}.")
        return back(desk, "desk_claims")
    if request.method == "POST":
        claims.hold_the_rest(desk.campaign)
        return back(desk, "desk_claims")
    context = {"waiting": claims.waiting(desk.campaign), "unlinked": claims.without_a_link(desk.campaign)}
    addresses = desk.campaign.claims.exclude(email="").count()
    return show(request, desk, "moving/claims", "Links to claim characters", addressed=addresses, **context)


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
            waiting.fill_seats(desk.campaign)
            messages.success(request, f"The link for {claim.name} no longer works.")
    return back(desk, "desk_claims")


@desk_page
@require_POST
def give_a_seat(request: HttpRequest, desk: Desk, number: int) -> HttpResponseBase:
    if not (member := waiting.line_of(desk.campaign).filter(pk=number).first()):
        raise MovingError("He is no longer on the waiting list.")
    waiting.seat(member, desk.gm)
    messages.success(request, f"{member.user} has a seat, and is told so.")
    return back(desk)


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
    path("claims/", links, name="desk_claims"),
    path("claims/<int:number>/", change_link, name="desk_claim"),
    path("waiting/<int:number>/", give_a_seat, name="desk_give_a_seat"),
    path("export/", export, name="desk_export"),
    path("copies/", private_copies, name="desk_copies"),
]
#: Beside the list of campaigns, since there is no desk yet.
importing = path("import/", import_campaign, name="import_campaign")
