from collections.abc import Callable, Mapping
from typing import Any, ClassVar

from django import forms
from django.db.models import QuerySet
from django.http import HttpRequest

from arcadia.campaigns.gms import campaigns_run
from arcadia.campaigns.models import Campaign
from arcadia.campaigns.scoping import CampaignScopedAdmin, OneCampaignForm
from arcadia.engine.rows import GameRow
from arcadia.engine.tables import Tables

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


def tables_of(campaign: Campaign) -> Tables:
    return Tables.under(campaign.house_rules)


class GameRowAdmin(CampaignScopedAdmin):
    """The base for every game model's admin."""

    form = GameRowForm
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

    def delete_queryset(self, request: HttpRequest, queryset: QuerySet[GameRow]) -> None:
        for row in queryset:
            self.delete_model(request, row)
