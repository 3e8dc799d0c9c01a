from typing import Any

from django.contrib import admin
from django.http import HttpRequest
from django.template.loader import render_to_string

from arcadia.campaigns.models import AuditEntry
from arcadia.campaigns.scoping import CampaignScopedAdmin


@admin.register(AuditEntry)
class AuditAdmin(CampaignScopedAdmin):
    list_display = ["action", "subject", "what_changed", "reason", "by", "at", "month"]
    list_display_links = None
    fields = ["campaign", "month", "by", "at", "action", "subject", "what_changed", "reason"]
    list_filter = ["by", "action"]
    search_fields = ["subject", "reason"]

    @admin.display
    def what_changed(self, entry: AuditEntry) -> str:
        return render_to_string("turns/desk/changes_of_entry.html", {"entry": entry})

    def has_add_permission(self, request: HttpRequest, obj: Any = None) -> bool:
        return False

    has_change_permission = has_delete_permission = has_add_permission
