from collections.abc import Callable, Mapping
from typing import Any, ClassVar

from django import forms
from django.db import transaction
from django.db.models import QuerySet
from django.http import HttpRequest

from arcadia.campaigns.models import Campaign
from arcadia.campaigns.scoping import CampaignScopedAdmin, OneCampaignForm, campaigns_in_view
from arcadia.engine.rows import GameRow
from arcadia.engine.tables import Tables
from arcadia.text import clean_name
from characters.admin.edits import columns, log_edit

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
        """Only what he has changed: play, or an older release, may have left a column outside its range."""
        for name in self.changed_data:
            if name in self.cleaned_data and (complaint := self.instance.complaint(name, self.cleaned_data[name])):
                self.add_error(name, complaint)
        return super().clean()

    def clean_name(self) -> str:
        typed: str = self.cleaned_data["name"]
        return clean_name(typed) if typed and "name" in self.changed_data else typed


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
        form.campaigns = [obj.campaign] if obj else list(Campaign.objects.filter(pk__in=campaigns_in_view(request)))
        return form

    def facts_of(self, row: Any, names: set[str]) -> dict[str, str]:
        return columns(row, names)

    def get_readonly_fields(self, request: HttpRequest, obj: Any = None) -> list[str]:
        return [*super().get_readonly_fields(request, obj), *(["campaign"] if obj else [])]

    def render_change_form(self, request: HttpRequest, context: dict[str, Any], *args: Any, **kwargs: Any) -> Any:
        context["reason"] = request.POST.get("_reason", "")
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
