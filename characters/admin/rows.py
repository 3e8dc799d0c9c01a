from collections.abc import Callable, Mapping
from typing import Any, ClassVar

from django import forms
from django.db import transaction
from django.db.models import QuerySet
from django.http import HttpRequest

from arcadia.campaigns.gms import campaigns_run
from arcadia.campaigns.models import Campaign
from arcadia.campaigns.scoping import CampaignScopedAdmin, OneCampaignForm
from arcadia.engine.rows import GameRow
from arcadia.engine.tables import Tables
from characters.admin.edits import fingerprint, log_edit

#: The things that a column may name, by key, under a campaign's tables.
Keys = Callable[[Tables], Mapping[str, Any]]


class GameRowForm(OneCampaignForm):
    table_keys: ClassVar[Mapping[str, Keys]] = {}
    campaigns: ClassVar[list[Campaign]] = []

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        for name, keys in self.table_keys.items():
            if field := self.fields.get(name):
                known = {key: thing for each in self.campaigns for key, thing in keys(tables_of(each)).items()}
                choices = [("", "—"), *((key, getattr(thing, "name", thing)) for key, thing in known.items())]
                self.fields[name] = forms.ChoiceField(choices=choices, required=field.required, label=field.label)

    def clean(self) -> dict[str, Any] | None:
        seen = self.data.get("_seen")
        if seen and seen != fingerprint(self.instance):
            raise forms.ValidationError(
                "This has changed since you opened it, so saving would undo a month or another’s edit. Open it again."
            )
        return super().clean()


def tables_of(campaign: Campaign) -> Tables:
    return Tables.under(campaign.house_rules)


class GameRowAdmin(CampaignScopedAdmin):
    """The base for every game model's admin."""

    form = GameRowForm
    change_form_template = "admin/game_row.html"
    #: Columns that hold the key of a table's row, offered as lists: `{"club": lambda tables: tables[Clubs].clubs}`.
    table_keys: ClassVar[Mapping[str, Keys]] = {}

    def get_form(self, request: HttpRequest, obj: Any = None, change: bool = False, **kwargs: Any) -> Any:
        form: Any = super().get_form(request, obj, change, **kwargs)
        form.table_keys = self.table_keys
        form.campaigns = [obj.campaign] if obj else list(Campaign.objects.filter(pk__in=campaigns_run(request)))
        return form

    def get_changeform_initial_data(self, request: HttpRequest) -> dict[str, Any]:
        return {"campaign": campaigns_run(request)[0], **super().get_changeform_initial_data(request)}

    def get_readonly_fields(self, request: HttpRequest, obj: Any = None) -> list[str]:
        return [*super().get_readonly_fields(request, obj), *(["campaign"] if obj else [])]

    def get_list_filter(self, request: HttpRequest) -> list[Any]:
        return [self.own_filter("campaign"), *super().get_list_filter(request)]

    def render_change_form(self, request: HttpRequest, context: dict[str, Any], *args: Any, **kwargs: Any) -> Any:
        context["reason"] = request.POST.get("_reason", "")
        if row := context["original"]:
            context["seen"] = request.POST.get("_seen") or fingerprint(row)
        return super().render_change_form(request, context, *args, **kwargs)

    def save_model(self, request: HttpRequest, obj: GameRow, form: forms.ModelForm, change: bool) -> None:
        before = self.model._base_manager.get(pk=obj.pk) if change else None
        super().save_model(request, obj, form, change)
        log_edit(request.user, before, obj, request.POST.get("_reason", ""))

    def delete_model(self, request: HttpRequest, obj: GameRow) -> None:
        log_edit(request.user, obj, None)
        super().delete_model(request, obj)

    @transaction.atomic
    def delete_queryset(self, request: HttpRequest, queryset: QuerySet[GameRow]) -> None:
        for row in queryset:
            self.delete_model(request, row)
