"""Admin bases that confine a GM to his own campaigns: rows, choices, filters, autocomplete and history."""

from collections import deque
from typing import Any, cast

from django import forms
from django.contrib import admin
from django.contrib.admin.options import BaseModelAdmin
from django.contrib.admin.utils import get_fields_from_path
from django.core import checks
from django.core.exceptions import ImproperlyConfigured
from django.db.models import Field, ForeignKey, ManyToManyField, Model, QuerySet
from django.http import HttpRequest, HttpResponse, QueryDict
from django.utils.decorators import method_decorator
from django.utils.http import urlencode

from arcadia.accounts.models import User
from arcadia.campaigns.gms import campaigns_run, may_start_campaign
from arcadia.campaigns.models import Campaign, Membership, Role
from arcadia.limits import rate_limit
from arcadia.writes.admin import StampedAdmin

CAMPAIGNS_STARTED_A_MINUTE = 6
#: In the address of any list of the admin, whatever its model’s way to the campaign.
OF_CAMPAIGN = "campaign__id__exact"


def path_to_campaign(model: type[Model]) -> str:
    """The shortest chain of required foreign keys, such as "turn__campaign"; "pk" for a campaign itself."""
    trails: deque[tuple[Any, list[str]]] = deque([(model, [])])
    while trails:
        reached, names = trails.popleft()
        if reached._meta.concrete_model is Campaign:
            return "__".join(names) or "pk"
        for field in reached._meta.fields:
            if isinstance(field, ForeignKey) and not field.null and field.name not in names:
                trails.append((field.related_model, [*names, field.name]))
    raise ImproperlyConfigured(f"{model.__name__} belongs to no campaign, so it cannot be shown to GMs.")


def within(rows: QuerySet, campaigns: list[int]) -> QuerySet:
    """Those of `rows` that belong to these campaigns. Users belong to the campaigns that they are members of."""
    if rows.model is User:
        return rows.filter(pk__in=Membership.objects.filter(campaign__in=campaigns).values("user"))
    return rows.filter(**{f"{path_to_campaign(rows.model)}__in": campaigns})


def campaign_id_of(row: Model) -> int:
    *steps, last = path_to_campaign(type(row)).split("__")
    for step in steps:
        row = getattr(row, step)
    return int(row.serializable_value(last))


def campaigns_in_view(request: HttpRequest) -> list[int]:
    """The one whose desk he came from, or else all that he runs."""
    chosen = QueryDict(request.GET.get("_changelist_filters", "")).get(OF_CAMPAIGN)
    return [each for each in campaigns_run(request) if str(each) == chosen] or campaigns_run(request)


class OneCampaignForm(forms.ModelForm):
    """Keeps a GM of two campaigns from tying a row of one to a row of the other."""

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        if not self.instance._state.adding:
            for field in self.fields.values():
                if isinstance(field, forms.ModelChoiceField) and field.queryset is not None:
                    field.queryset = within(field.queryset, [campaign_id_of(self.instance)])

    def clean(self) -> dict[str, Any] | None:
        rows = [row for row in self.cleaned_data.values() if isinstance(row, Model) and not isinstance(row, User)]
        if len({campaign_id_of(row) for row in rows if not row._state.adding}) > 1:
            raise forms.ValidationError("These belong to different campaigns. Choose them all from one.")
        return super().clean()


class CampaignFilter(admin.SimpleListFilter):
    """Django's own is ignored when only one campaign has any rows, and then shows that one's."""

    title, parameter_name = "campaign", OF_CAMPAIGN

    def __init__(self, request: HttpRequest, params: Any, model: Any, model_admin: "CampaignScopedAdmin") -> None:
        super().__init__(request, params, model, model_admin)
        self.path = model_admin.campaign_path or path_to_campaign(model)

    def lookups(self, request: HttpRequest, model_admin: Any) -> list[tuple[str, str]]:
        return [(str(each.pk), each.name) for each in Campaign.objects.filter(pk__in=campaigns_run(request))]

    def queryset(self, request: HttpRequest, queryset: QuerySet) -> QuerySet:
        chosen = [each for each in campaigns_run(request) if str(each) == self.value()]
        return queryset.filter(**{f"{self.path}__in": chosen}) if self.value() else queryset


class OwnValuesFilter(admin.AllValuesFieldListFilter):
    """Django's own lists the values of every campaign when its path crosses a relation."""

    def __init__(
        self,
        field: Field,
        request: HttpRequest,
        params: Any,
        model: Any,
        model_admin: admin.ModelAdmin,
        field_path: str,
    ) -> None:
        super().__init__(field, request, params, model, model_admin, field_path)
        rows = model_admin.get_queryset(request)
        self.lookup_choices = rows.order_by(field_path).values_list(field_path, flat=True).distinct()


class CampaignScoped(BaseModelAdmin):
    """What pages and inlines share. A subclass that sets `form` derives it from `OneCampaignForm`."""

    form = OneCampaignForm
    campaign_path = ""  # Needed only where `path_to_campaign` would take the wrong way.

    def get_queryset(self, request: HttpRequest) -> QuerySet:
        path = self.campaign_path or path_to_campaign(self.model)
        return super().get_queryset(request).filter(**{f"{path}__in": campaigns_run(request)})

    def formfield_for_foreignkey(self, db_field: ForeignKey, request: HttpRequest, **kwargs: Any) -> Any:
        return self.narrowed(super().formfield_for_foreignkey(db_field, request, **kwargs), request)

    def formfield_for_manytomany(self, db_field: ManyToManyField, request: HttpRequest, **kwargs: Any) -> Any:
        return self.narrowed(super().formfield_for_manytomany(db_field, request, **kwargs), request)

    def narrowed(self, field: forms.ModelChoiceField | None, request: HttpRequest) -> forms.ModelChoiceField | None:
        if field is not None and field.queryset is not None:
            field.queryset = within(field.queryset, campaigns_in_view(request))
        return field

    def lookup_allowed(self, lookup: str, value: str, request: HttpRequest | None = None) -> bool:
        # ?seed__startswith=… would spell out the seed, letter by letter.
        return not any("seed" in part for part in lookup.split("__")) and super().lookup_allowed(lookup, value, request)

    def get_view_on_site_url(self, obj: Any = None) -> str | None:
        return obj.get_absolute_url() if self.view_on_site and hasattr(obj, "get_absolute_url") else None

    # Every row reaches the admin through `get_queryset`, so it is enough to ask whether he is a GM at all.

    def has_module_permission(self, request: HttpRequest) -> bool:
        return bool(campaigns_run(request))

    def has_view_permission(self, request: HttpRequest, obj: Any = None) -> bool:
        return bool(campaigns_run(request))

    def has_add_permission(self, request: HttpRequest, obj: Any = None) -> bool:
        return bool(campaigns_run(request))

    def has_change_permission(self, request: HttpRequest, obj: Any = None) -> bool:
        return bool(campaigns_run(request))

    def has_delete_permission(self, request: HttpRequest, obj: Any = None) -> bool:
        return bool(campaigns_run(request))

    def check(self, **kwargs: Any) -> list[checks.CheckMessage]:
        problems = super().check(**kwargs)
        if self.raw_id_fields:
            message = "A raw id field names whichever row is typed into it, of any campaign."
            problems.append(checks.Error(message, hint="Use autocomplete_fields.", obj=type(self), id="arcadia.E010"))
        return problems


class CampaignScopedAdmin(CampaignScoped, StampedAdmin):
    def get_list_filter(self, request: HttpRequest) -> list[Any]:
        filters = (entry for entry in super().get_list_filter(request) if entry != "campaign")
        return [CampaignFilter, *(self.own_filter(entry) if isinstance(entry, str) else entry for entry in filters)]

    def get_object(self, request: HttpRequest, object_id: str, from_field: str | None = None) -> Any:
        if row := super().get_object(request, object_id, from_field):
            vars(request)["campaign_of_row"] = campaign_id_of(row)
        return row

    def get_preserved_filters(self, request: HttpRequest) -> str:
        """However he came to a row, saving it leads to its own campaign's list."""
        campaign = len(campaigns_run(request)) > 1 and vars(request).get("campaign_of_row")
        own = urlencode({"_changelist_filters": f"{OF_CAMPAIGN}={campaign}"}) if campaign else ""
        return super().get_preserved_filters(request) or own

    def get_changeform_initial_data(self, request: HttpRequest) -> dict[str, Any]:
        in_view = campaigns_in_view(request)
        return {"campaign": in_view[0] if len(in_view) == 1 else None, **super().get_changeform_initial_data(request)}

    def lock(self, row: Model) -> None:
        """The month first, as publishing and undoing lock it."""
        campaign_id = campaign_id_of(row)
        Campaign(pk=campaign_id).turns.lock_current(campaign_id)
        super().lock(row)

    def own_filter(self, path: str) -> Any:
        field = get_fields_from_path(self.model, path)[-1]
        if field.is_relation:
            return path, admin.RelatedOnlyFieldListFilter
        if field.choices or field.get_internal_type() in ("BooleanField", "DateField", "DateTimeField"):
            return path
        return path, OwnValuesFilter


class CampaignScopedInline(CampaignScoped, admin.TabularInline):
    pass


class OwnCampaignsAdmin(CampaignScopedAdmin):
    """The base for `Campaign` itself: whoever starts one becomes its GM."""

    def has_module_permission(self, request: HttpRequest) -> bool:
        return may_start_campaign(request) or super().has_module_permission(request)

    def has_add_permission(self, request: HttpRequest, obj: Any = None) -> bool:
        return may_start_campaign(request)

    @method_decorator(rate_limit(CAMPAIGNS_STARTED_A_MINUTE, methods=("POST",)))
    def add_view(self, request: HttpRequest, *args: Any, **kwargs: Any) -> HttpResponse:
        return super().add_view(request, *args, **kwargs)

    def save_model(self, request: HttpRequest, obj: Campaign, form: forms.ModelForm, change: bool) -> None:
        super().save_model(request, obj, form, change)
        if not change:
            obj.memberships.create(user=cast(User, request.user), role=Role.GM)
            vars(request).pop("campaigns_run", None)
