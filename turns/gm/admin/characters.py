from typing import Any

from django import forms
from django.contrib import admin
from django.http import HttpRequest

from arcadia.engine.tables import Tables
from characters.admin.rows import GameRowAdmin, GameRowForm
from characters.models import Character
from characters.models.character import EXPERTISE
from characters.tables.army import FRONTIER, MERCENARIES, Army, Regiment
from characters.tables.peerage import Peerage
from characters.tables.property import Property
from characters.tables.rivals import Rivals
from society.tables.church import Church
from society.tables.clubs import Clubs
from turns.gm import seats
from turns.lifecycle import births
from turns.models import Turn


def corps(tables: Tables) -> dict[str, Regiment]:
    army = tables[Army]
    return {**army.regiments, FRONTIER: army.frontier, MERCENARIES: army.mercenaries}


class CharacterForm(GameRowForm):
    def clean_name(self) -> str:
        if "name" not in self.changed_data:
            return str(self.instance.name)
        name, campaign = births.checked_name(self.cleaned_data["name"]), self.cleaned_data.get("campaign")
        births.require_own_name(name, campaign.pk if campaign else self.instance.campaign_id, self.instance)
        return name

    def clean(self) -> dict[str, Any] | None:
        given, man = self.cleaned_data, self.instance
        campaign_id = given["campaign"].pk if "campaign" in given else man.campaign_id
        if given.get("player") and given.get("temperament"):
            self.add_error("temperament", "A man is played by a person or by the computer, not by both.")
        newly_seated = given.get("player") and "player" in self.changed_data and campaign_id
        if newly_seated and (reason := seats.reason_not_to_seat(given["player"], campaign_id, man)):
            self.add_error("player", reason)
        if given.get("regiment") and not given.get("rank"):
            self.add_error("rank", "A man in a regiment needs a rank.")
        return super().clean()


class InPlayFilter(admin.SimpleListFilter):
    title = parameter_name = "part"
    PARTS: dict[str, dict[str, Any]] = {
        "players": {"left_in": None, "temperament": ""},
        "rivals": {"left_in": None, "temperament__gt": ""},
        "departed": {"left_in__isnull": False},
    }

    def lookups(self, request: HttpRequest, model_admin: Any) -> list[tuple[str, str]]:
        return [(part, part.title()) for part in self.PARTS]

    def queryset(self, request: HttpRequest, queryset: Any) -> Any:
        return queryset.filter(**self.PARTS.get(self.value() or "", {}))


@admin.register(Character)
class CharacterAdmin(GameRowAdmin):
    form = CharacterForm
    list_display = ["name", "player", "social_level", "cash", "whereabouts", "regiment", "rank"]
    list_filter = [InPlayFilter, "whereabouts"]
    list_select_related = ["player"]
    search_fields = ["name", "player__username"]
    ordering = ["name"]
    table_keys = {
        "club": lambda tables: tables[Clubs].clubs,
        "regiment": corps,
        "title": lambda tables: tables[Peerage].titles,
        "church": lambda tables: tables[Church].positions,
        "residence": lambda tables: tables[Property].residences,
        "temperament": lambda tables: tables[Rivals].temperaments,
    }
    fieldsets = [
        (None, {"fields": ["campaign", "name", "player", "temperament", "arrived", "whereabouts", "fate"]}),
        ("Standing", {"fields": ["social_level", "peak_level", "status", "club", "title", "church", "parentage"]}),
        ("Purse", {"fields": ["cash", "allowance", "residence", "months_in_arrears", "heir", "has_leave"]}),
        ("Body", {"fields": ["strength", "constitution", "endurance", "ill", "failed_recoveries"]}),
        ("Army", {"fields": ["regiment", "rank", "brevet", "rank_since", "commission_price", "mentions", "horses"]}),
        ("Skill", {"fields": ["ability_halves", *EXPERTISE.values()]}),
        ("Tallies", {"fields": ["weeks_studied", "months_alone", "months_absent", "lapsed_in"]}),
    ]

    def has_change_permission(self, request: HttpRequest, obj: Any = None) -> bool:
        """The departed are history, which no undo would put back."""
        return super().has_change_permission(request, obj) and not (obj and obj.left_in is not None)

    def has_delete_permission(self, request: HttpRequest, obj: Any = None) -> bool:
        """Until he is in a gazette. After that a GM writes his fate, and he leaves play with the month."""
        return super().has_delete_permission(request, obj) and not (obj and obj.reports.exists())

    def save_model(self, request: HttpRequest, obj: Any, form: forms.ModelForm, change: bool) -> None:
        Turn.objects.lock_current(obj.campaign_id)
        if not change:
            obj.key = births.key_for(obj.name, births.keys_in(obj.campaign))
        super().save_model(request, obj, form, change)
        if {"player", "temperament"} & set(form.changed_data):
            seats.change_hands(obj, form.initial.get("player"))

    def delete_model(self, request: HttpRequest, obj: Any) -> None:
        obj.campaign.exhibits.filter(kind="birth", key=obj.key).delete()
        super().delete_model(request, obj)
