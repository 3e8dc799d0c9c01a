from typing import Any

from django.contrib import admin
from django.db.models import QuerySet
from django.http import HttpRequest

from arcadia.campaigns.scoping import CampaignScopedAdmin
from turns.gm.press import edit_piece, pass_verdict
from turns.models import Turn
from turns.models.press import Piece


@admin.register(Piece)
class PieceAdmin(CampaignScopedAdmin):
    list_display = ["title", "author", "byline", "verdict", "award", "printed_in"]
    list_filter = ["verdict", "author__campaign"]
    list_select_related = ["author", "printed_in"]
    fields = ["author", "byline", "pen_name", "title", "text", "verdict", "award", "remark"]
    readonly_fields = ["author", "byline"]
    actions = ["approve", "refuse"]

    def has_add_permission(self, request: HttpRequest, obj: Any = None) -> bool:
        return False

    def has_change_permission(self, request: HttpRequest, obj: Any = None) -> bool:
        return super().has_change_permission(request, obj) and not (obj and obj.printed)

    def save_model(self, request: HttpRequest, obj: Piece, form: Any, change: bool) -> None:
        edit_piece(obj, request.user)

    @admin.action(description="Approve for the next gazette")
    def approve(self, request: HttpRequest, queryset: QuerySet[Piece]) -> None:
        self.decide(request, queryset, Piece.Verdict.APPROVED)

    @admin.action(description="Refuse")
    def refuse(self, request: HttpRequest, queryset: QuerySet[Piece]) -> None:
        self.decide(request, queryset, Piece.Verdict.REFUSED)

    def decide(self, request: HttpRequest, pieces: QuerySet[Piece], verdict: Piece.Verdict) -> None:
        unprinted = pieces.exclude(printed_in__state=Turn.State.PUBLISHED)
        for piece in unprinted:
            pass_verdict(piece, verdict, request.user)
        self.message_user(request, f"{verdict.label}: {len(unprinted)}.")
