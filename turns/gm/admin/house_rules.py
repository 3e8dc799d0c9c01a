from typing import Any

from django.contrib import admin
from django.http import HttpRequest
from django.urls import include, path

from arcadia.campaigns.scoping import CampaignScopedAdmin
from turns.gm.views import house_rules
from turns.models.house_rules import Amendment


@admin.register(Amendment)
class HouseRulesAdmin(CampaignScopedAdmin):
    """Reached from a campaign's desk. It has none of the admin's usual pages."""

    def has_module_permission(self, request: HttpRequest) -> bool:
        return False

    def get_urls(self) -> list[Any]:
        return [path("<int:campaign>/", include(house_rules.urlpatterns))]
