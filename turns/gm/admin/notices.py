from typing import Any

from django.contrib import admin
from django.db.models import QuerySet
from django.http import HttpRequest
from django.utils import timezone

from arcadia.campaigns.scoping import CampaignScopedAdmin
from turns.models.notices import Notice, Webhook


@admin.register(Webhook)
class WebhookAdmin(CampaignScopedAdmin):
    list_display = ["campaign", "active"]


@admin.register(Notice)
class NoticeAdmin(CampaignScopedAdmin):
    """Shows whether each was delivered, and not what it said: a GM who plays has no business with a petition."""

    list_display = fields = ("subject", "user", "queued_at", "sent_at", "attempts", "due", "error")
    list_filter = [("sent_at", admin.EmptyFieldListFilter)]
    list_select_related = ["user"]
    actions = ["send_again"]

    def get_queryset(self, request: HttpRequest) -> QuerySet[Notice]:
        return super().get_queryset(request) & Notice.objects.for_the_gms_eyes()

    def has_add_permission(self, request: HttpRequest, obj: Any = None) -> bool:
        return False

    def has_change_permission(self, request: HttpRequest, obj: Any = None) -> bool:
        return False

    @admin.action(description="Try the undelivered ones again")
    def send_again(self, request: HttpRequest, queryset: QuerySet[Notice]) -> None:
        count = queryset.filter(sent_at=None).update(due=timezone.now(), attempts=0, error="")
        self.message_user(request, f"Queued again: {count}.")
