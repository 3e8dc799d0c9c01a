from copy import deepcopy
from datetime import datetime
from typing import Any, cast
from zoneinfo import ZoneInfo

from django import forms
from django.contrib import admin
from django.db import models, transaction
from django.http import HttpRequest
from django.shortcuts import redirect
from django.urls import include, path, reverse
from django.utils import timezone
from django.utils.html import format_html

from arcadia.accounts.models import User
from arcadia.campaigns.audit import log
from arcadia.campaigns.models import Campaign
from arcadia.campaigns.scoping import OneCampaignForm, OwnCampaignsAdmin
from turns.gm import views
from turns.gm.deadlines import set_deadline
from turns.gm.desk import Desk
from turns.gm.views.transfer import importing
from turns.house_rules.presets import PRESETS
from turns.lifecycle.opening import found
from turns.lifecycle.schedule import deadline_on
from turns.models import Turn
from turns.transfer.waiting import fill_seats

FROM_A_FILE = "file"


class CampaignForm(OneCampaignForm):
    deadline_day = forms.DateField(
        label="Day of the next deadline",
        required=False,
        widget=forms.DateInput({"type": "date"}, format="%Y-%m-%d"),
        help_text="Later deadlines are counted from it. Leave it empty to keep the present one.",
    )
    deadline: datetime | None = None

    def clean(self) -> dict[str, Any] | None:
        given = self.cleaned_data
        if given.get("deadline_day") and "time_zone" in given and "deadline_time" in given:
            schedule = Campaign(time_zone=given["time_zone"], deadline_time=given["deadline_time"])
            today = timezone.localdate(timezone=ZoneInfo(schedule.time_zone))
            if not 0 <= (given["deadline_day"] - today).days <= 366:
                self.add_error("deadline_day", "Choose a day within the coming year.")
            elif (deadline := deadline_on(schedule, given["deadline_day"])) <= timezone.now():
                self.add_error("deadline_day", "That hour has already passed.")
            elif self.instance.pk and not self.instance.turns.filter(state=Turn.State.OPEN).exists():
                self.add_error("deadline_day", "This month’s orders have closed. Publish it first.")
            else:
                self.deadline = deadline
        return super().clean()


class NewCampaignForm(CampaignForm):
    rules = forms.ChoiceField(
        required=False,
        initial="arcadia",
        widget=forms.RadioSelect,
        choices={key: preset.words for key, preset in PRESETS.items()}
        | {FROM_A_FILE: "From a rules file, which you load next"},
        help_text="You can change any of it later, under House rules.",
    )


@admin.register(Campaign)
class CampaignAdmin(OwnCampaignsAdmin):
    form = CampaignForm
    not_relied_on = ("month",)
    list_display = ["name", "month", "paused", "desk"]
    search_fields = ["name"]
    prepopulated_fields = {"slug": ["name"]}
    formfield_overrides = {models.TimeField: {"widget": forms.TimeInput({"type": "time"}, format="%H:%M")}}
    fieldsets = [
        (None, {"fields": ["name", "slug", "description", "month"]}),
        ("Schedule", {"fields": ["time_zone", "turn_days", "deadline_time", "deadline_day", "petition_hours"]}),
        ("Playing a month", {"fields": ["early_when_ready", "auto_publish"]}),
        ("Who may read and join", {"fields": ["listed", "private", "open_to_all", "most_players"]}),
    ]

    @admin.display
    def desk(self, campaign: Campaign) -> str:
        return format_html('<a href="{}">Open the desk</a>', reverse("admin:desk", args=[campaign.pk]))

    def get_urls(self) -> list[Any]:
        return [path("<int:campaign>/desk/", include(views.urlpatterns)), importing, *super().get_urls()]

    def add_view(self, request: HttpRequest, form_url: str = "", extra_context: Any = None) -> Any:
        return super().add_view(request, form_url, {"title": "Start a campaign", "show_save_and_add_another": False})

    def get_form(self, request: HttpRequest, obj: Any = None, change: bool = False, **options: Any) -> Any:
        return super().get_form(request, obj, change, form=self.form if obj else NewCampaignForm, **options)

    def get_fieldsets(self, request: HttpRequest, obj: Any = None) -> Any:
        first, *rest = super().get_fieldsets(request, obj)
        return [first, *([] if obj else [("The game", {"fields": ["rules"]})]), *rest]

    def get_readonly_fields(self, request: HttpRequest, obj: Any = None) -> list[str]:
        return ["month"] if obj else []

    def save_model(self, request: HttpRequest, obj: Campaign, form: Any, change: bool) -> None:
        if change:
            turn = Turn.objects.lock_current(obj.pk)
            if turn and "petition_hours" in form.changed_data:
                obj.turns.filter(pk=turn.pk).update(times_rescheduled=turn.times_rescheduled + 1)
            # Only what he changed: a month may be published while this request is on its way.
            obj.save(update_fields=set(form.changed_data) - {"deadline_day"})
        else:
            if preset := PRESETS.get(form.cleaned_data["rules"]):
                obj.house_rules = deepcopy(preset.rules)
            super().save_model(request, obj, form, change)
            found(obj)
        if change and "most_players" in form.changed_data:
            fill_seats(obj)
        if change and "auto_publish" in form.changed_data:
            action = "Gave up reviewing months" if obj.auto_publish else "Began reviewing months"
            log(obj, request.user, action, obj, touches=obj.memberships.values_list("user", flat=True))
        if form.deadline:
            set_deadline(Desk(cast(User, request.user), obj.turns.current().get()), form.deadline, for_good=True)

    def delete_model(self, request: HttpRequest, obj: Campaign) -> None:
        Turn.objects.lock_current(obj.pk)
        super().delete_model(request, obj)

    @transaction.atomic
    def delete_queryset(self, request: HttpRequest, queryset: models.QuerySet[Campaign]) -> None:
        for campaign in queryset:
            self.delete_model(request, campaign)

    def response_post_save_add(self, request: HttpRequest, obj: Campaign) -> Any:
        return redirect("admin:house_rules_file" if request.POST.get("rules") == FROM_A_FILE else "admin:desk", obj.pk)

    def response_post_save_change(self, request: HttpRequest, obj: Campaign) -> Any:
        return redirect("admin:desk", obj.pk)

    def get_deleted_objects(self, objs: Any, request: HttpRequest) -> Any:
        """Django would list every row of every month, and refuse because the log cannot be deleted by itself."""
        return [f"{each}, with all its characters, gazettes and letters" for each in objs], {}, set(), []
