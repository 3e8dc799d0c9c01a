"""Coming into a campaign, as a player or a reader, or waiting for a seat in a full one."""

from django.contrib import messages
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.utils.crypto import constant_time_compare
from django.views.decorators.http import require_http_methods

from arcadia.campaigns.access import Visit, campaign_page
from arcadia.campaigns.models import Campaign, Role
from turns.transfer import waiting


@require_http_methods(["GET", "HEAD", "POST"])
@campaign_page(needs="login")
def join(request: HttpRequest, visit: Visit) -> HttpResponse:
    return admit(request, visit.campaign, as_player=visit.campaign.open_to_all)


@require_http_methods(["GET", "HEAD", "POST"])
def accept_invitation(request: HttpRequest, slug: str, invitation: str) -> HttpResponse:
    """Not a `campaign_page`: the link also opens a private campaign."""
    campaign = get_object_or_404(Campaign, slug=slug)
    if not constant_time_compare(invitation, campaign.invitation):
        raise Http404
    return admit(request, campaign, as_player=True)


def admit(request: HttpRequest, campaign: Campaign, *, as_player: bool) -> HttpResponse:
    """Offers the roles that are open to him, and gives him the one he asks for. Nobody is ever demoted here."""
    member = campaign.memberships.filter(user=request.user.pk or 0).first()
    if member and member.role != Role.READER:
        return redirect(campaign)
    role = request.POST.get("role")
    if request.user.is_authenticated and role == Role.PLAYER and as_player:
        if waiting.ask_for_a_seat(campaign, request.user).waiting_since:
            return redirect(request.path)
        messages.success(request, f"You have joined {campaign} as a player.")
        return redirect(campaign)
    if request.user.is_authenticated and role == Role.READER:
        campaign.memberships.get_or_create(user=request.user, defaults={"role": role})
        campaign.memberships.filter(user=request.user).update(waiting_since=None)
        messages.success(
            request,
            "You have left the waiting list."
            if member and member.waiting_since
            else f"You have joined {campaign} as a reader.",
        )
        return redirect(campaign)
    line = list(waiting.line_of(campaign))
    context = {
        "campaign": campaign,
        "as_player": as_player,
        "member": member,
        "full": waiting.free_seats(campaign) == 0,
        "waiting": len(line),
        "place": line.index(member) + 1 if member in line else None,
    }
    return render(request, "campaigns/join.html", context, status=403 if request.method == "POST" else 200)
