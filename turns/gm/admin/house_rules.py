from typing import Any

from django import forms
from django.contrib import admin
from django.core.exceptions import ValidationError
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.urls import URLPattern, path

from arcadia.campaigns.gms import campaigns_run
from arcadia.campaigns.models import Campaign
from arcadia.campaigns.scoping import CampaignScopedAdmin
from arcadia.engine.tables import Document, Tables, all_tables
from arcadia.limits import rate_limit
from turns.handbook.figures import TableForm, standard_of
from turns.handbook.pages import CHAPTERS
from turns.handbook.tables import heading
from turns.house_rules import amending as house_rules
from turns.house_rules.draft import Draft
from turns.models.house_rules import Amendment


class NewRowForm(forms.Form):
    name = forms.CharField(max_length=60)
    like = forms.ChoiceField(label="Starting from the figures of")

    def __init__(self, rows: dict[str, Any], posted: Any) -> None:
        super().__init__(posted, prefix="new")
        self.fields["like"].choices = [(key, row.name) for key, row in rows.items()]  # type: ignore[attr-defined]


@admin.register(Amendment)
class HouseRulesAdmin(CampaignScopedAdmin):
    """Reached from a campaign's desk. It has none of the admin's usual pages."""

    def has_module_permission(self, request: HttpRequest) -> bool:
        return False

    def get_urls(self) -> list[URLPattern]:
        guarded, costly = self.admin_site.admin_view, rate_limit(20, methods=("POST",))
        return [
            path("<int:number>/", guarded(self.contents), name="house_rules"),
            path("<int:number>/<slug:topic>/", guarded(costly(self.table)), name="house_rules_table"),
        ]

    def page(self, request: HttpRequest, template: str, **context: Any) -> HttpResponse:
        return render(request, f"turns/house_rules/{template}.html", self.admin_site.each_context(request) | context)

    def contents(self, request: HttpRequest, number: int) -> HttpResponse:
        campaign = get_object_or_404(Campaign, pk=number, pk__in=campaigns_run(request))
        rules = house_rules.planned(campaign)
        tables = [
            {
                "chapter": CHAPTERS[table.__module__.partition(".")[0]],
                "topic": topic,
                "name": heading(topic),
                "changed": topic in rules,
                "waiting": rules.get(topic) != campaign.house_rules.get(topic),
            }
            for topic, table in all_tables().items()
        ]
        return self.page(request, "contents", title=f"House rules of {campaign}", campaign=campaign, tables=tables)

    def table(self, request: HttpRequest, number: int, topic: str) -> HttpResponse:
        campaign = get_object_or_404(Campaign, pk=number, pk__in=campaigns_run(request))
        if topic not in all_tables():
            raise Http404
        rules, act = house_rules.planned(campaign), request.POST.get("act")
        tables = Tables.under(rules)
        own = tables[all_tables()[topic]]
        form = TableForm(own, standard_of(rules, topic), request.POST if act == "save" else None, tables=tables)
        rows = getattr(own, listing) if (listing := {"clubs": "clubs", "army": "regiments"}.get(topic, "")) else None
        new_row = NewRowForm(rows, request.POST if act == "add" else None) if rows else None
        refusal: list[str] = []
        try:
            if form.is_valid():
                return self.amend(request, campaign, topic, form.edited())
            if new_row and new_row.is_valid():
                return self.amend(
                    request,
                    campaign,
                    topic,
                    Draft(house_rules.with_added(rules, listing, **new_row.cleaned_data)[0])[topic],
                )
            if act == "restore":
                return self.amend(request, campaign, topic, Draft(rules).standard(topic))
        except ValidationError as error:
            refusal = error.messages
        context = {
            "campaign": campaign,
            "topic": topic,
            "form": form,
            "new_row": new_row,
            "refusal": refusal,
            "changed": topic in rules,
        }
        return self.page(request, "table", title=heading(topic), **context)

    def amend(self, request: HttpRequest, campaign: Campaign, topic: str, document: Document) -> HttpResponse:
        at_once = house_rules.amend(campaign, house_rules.with_table(campaign, topic, document), request.user)
        self.message_user(request, f"Saved. It holds from {campaign.month + (not at_once)}.")
        return redirect("admin:house_rules_table", campaign.pk, topic)
