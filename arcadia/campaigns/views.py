"""The front page, and a GM's return to his own eyes."""

from django.conf import settings
from django.contrib.auth.decorators import login_required
from django.db.models import Count, Q
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.views.decorators.http import require_POST, require_safe

from arcadia.campaigns.access import SEEING_AS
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
        "own_games_each": settings.OWN_GAMES_EACH,
        "may_start": may_start_campaign(request),
    }
    return render(request, "campaigns/front.html", context)


@require_POST
@login_required
def stop_seeing_as(request: HttpRequest, slug: str) -> HttpResponse:
    request.session.pop(SEEING_AS, None)
    return redirect(Campaign(slug=slug))
