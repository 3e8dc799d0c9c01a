"""Which campaigns a user runs, and whether he may start another."""

from django.conf import settings
from django.http import HttpRequest

from arcadia.campaigns.models import Campaign, Role


def campaigns_run(request: HttpRequest) -> list[int]:
    """Their ids, asked once a request. In the admin the superuser, who holds the database anyway, runs them all."""
    if "campaigns_run" not in vars(request):
        campaigns = Campaign.objects.all()
        if not request.user.is_superuser:
            campaigns = campaigns.filter(memberships__user=request.user.pk or 0, memberships__role=Role.GM)
        vars(request)["campaigns_run"] = list(campaigns.values_list("pk", flat=True))
    return list(vars(request)["campaigns_run"])


def may_start_campaign(request: HttpRequest) -> bool:
    return request.user.is_superuser or (request.user.is_active and settings.ANYONE_MAY_START_A_CAMPAIGN)
