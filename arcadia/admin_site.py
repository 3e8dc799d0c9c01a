from typing import Any

from django.contrib import admin
from django.contrib.auth.views import redirect_to_login
from django.core.exceptions import PermissionDenied
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.template.response import TemplateResponse
from django.urls import URLPattern, URLResolver, reverse

from arcadia.campaigns.gms import campaigns_run, may_start_campaign
from arcadia.campaigns.models import Campaign


class GMSite(admin.AdminSite):
    """The admin, for GMs and those about to become one. It asks for no staff flag and no Django permission."""

    site_header = site_title = "Arcadia"
    index_title = "The GM’s desk"
    enable_nav_sidebar = False  # It would list every table of the game beside every page.

    def has_permission(self, request: HttpRequest) -> bool:
        return may_start_campaign(request) or bool(campaigns_run(request))

    def index(self, request: HttpRequest, extra_context: dict[str, Any] | None = None) -> TemplateResponse:
        campaigns = Campaign.objects.filter(pk__in=campaigns_run(request))
        return super().index(request, {"campaigns": campaigns, "may_start": may_start_campaign(request)})

    def login(self, request: HttpRequest, extra_context: dict[str, Any] | None = None) -> HttpResponse:
        """There is one way in, allauth's, which limits guessing."""
        if request.user.is_anonymous:
            return redirect_to_login(request.GET.get("next", reverse("admin:index")))
        if not self.has_permission(request):
            raise PermissionDenied("The desk is for GMs.")
        return redirect("admin:index")

    def password_change(self, request: HttpRequest, extra_context: dict[str, Any] | None = None) -> Any:
        return redirect("account_change_password")

    def get_urls(self) -> list[URLPattern | URLResolver]:
        # Django's shortcut redirects to any row by its id, which would give away unlisted campaigns' addresses.
        return [url for url in super().get_urls() if getattr(url, "name", None) != "view_on_site"]
