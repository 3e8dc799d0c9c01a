"""The front page, and coming to and going from a campaign."""

from django.contrib import messages
from django.contrib.auth.decorators import login_required
from django.db.models import Count, Q
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.utils.crypto import constant_time_compare
from django.views.decorators.http import require_http_methods, require_POST, require_safe

from arcadia.campaigns.access import SEEING_AS, Visit, campaign_page
from arcadia.campaigns.gms import may_start_campaign
from arcadia.campaigns.models import Campaign, Membership, Role


@require_safe
def front_page(request: HttpRequest) -> HttpResponse:
    roles = dict(Membership.objects.filter(user=request.user.pk or 0).values_list("campaign", "role"))
    campaigns = (
        Campaign.objects.filter(Q(listed=True, private=False) | Q(pk__in=roles))
        .annotate(players=Count("memberships", filter=Q(memberships__role=Role.PLAYER)))
        .order_by("-players", "name")
    )
    context = {
        "mine": [(campaign, Role(roles[campaign.pk])) for campaign in campaigns if campaign.pk in roles],
        "others": [campaign for campaign in campaigns if campaign.pk not in roles],
        "may_start": may_start_campaign(request),
    }
    return render(request, "campaigns/front.html", context)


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
    offered = [Role.PLAYER, Role.READER] if as_player else [Role.READER]
    role = request.POST.get("role")
    if request.user.is_authenticated and role in offered:
        campaign.memberships.update_or_create(user=request.user, defaults={"role": role})
        messages.success(request, f"You have joined {campaign} as a {role}.")
        return redirect(campaign)
    context = {"campaign": campaign, "as_player": as_player, "member": member}
    return render(request, "campaigns/join.html", context, status=403 if request.method == "POST" else 200)


@require_POST
@login_required
def stop_seeing_as(request: HttpRequest, slug: str) -> HttpResponse:
    request.session.pop(SEEING_AS, None)
    return redirect(Campaign(slug=slug))
