from typing import Any

from django.contrib import admin
from django.db.models import QuerySet
from django.http import HttpRequest

from arcadia.campaigns.scoping import CampaignScopedAdmin
from arcadia.engine.dice import derive
from arcadia.writes.stamps import rely_on
from turns.gm.press import edit_piece, pass_verdict
from turns.models import Turn
from turns.models.press import Piece


@admin.register(Piece)
class PieceAdmin(CampaignScopedAdmin):
    list_display = ["title", "author", "byline", "verdict", "award", "printed_in"]
    list_filter = ["verdict"]
    list_select_related = ["author", "printed_in"]
    fields = ["author", "byline", "pen_name", "title", "text", "verdict", "award", "remark"]
    readonly_fields = ["author", "byline"]
    actions = ["approve", "refuse"]

    def has_add_permission(self, request: HttpRequest, obj: Any = None) -> bool:
        return False

    def has_change_permission(self, request: HttpRequest, obj: Any = None) -> bool:
        return super().has_change_permission(request, obj) and not (obj and obj.printed)

    def changelist_view(self, request: HttpRequest, extra_context: Any = None) -> Any:
        """A verdict on several at once is on the versions that were waiting when the list was drawn."""
        waiting = self.get_queryset(request).exclude(printed_in__state=Turn.State.PUBLISHED).select_related("author")
        if request.method == "POST":
            waiting = waiting.filter(
                pk__in=[each for each in request.POST.getlist("_selected_action") if each.isdecimal()]
            )
        versions = {f"Piece {each.pk}": f"“{each}”, version {derive(*each.as_read.values())[:6]}" for each in waiting}
        rely_on(request, versions, "A piece")
        return super().changelist_view(request, extra_context)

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
