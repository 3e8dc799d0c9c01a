from typing import Any

from django.contrib import admin

from arcadia.engine.tables import Tables
from characters.admin import GameRowAdmin
from characters.tables.army import FRONTIER, MERCENARIES, Army
from military.models.regiments import Fatigue, Officer
from military.models.war import Contract, Detachment, Mention, Plan, Tour
from military.rules.formation import FRONTIER_BRIGADE, Level, numbered
from military.tables.mercenaries import Mercenaries
from military.tables.plans import Plans


def every_corps(tables: Tables) -> dict[str, Any]:
    army = tables[Army]
    return {**army.regiments, FRONTIER: army.frontier, MERCENARIES: army.mercenaries}


def every_unit(tables: Tables) -> dict[str, Any]:
    numbers = range(1, tables[Plans].most_divisions + 1)
    higher = [FRONTIER_BRIGADE, *(numbered(level, n) for level in (Level.DIVISION, Level.ARMY) for n in numbers)]
    return every_corps(tables) | tables[Army].brigades | {key: key.replace("-", " ") for key in higher}


@admin.register(Officer)
class OfficerAdmin(GameRowAdmin):
    list_display = ["name", "regiment", "rank", "military_ability", "rank_since", "retires"]
    list_filter = ["rank"]
    search_fields = ["name", "regiment"]
    table_keys = {"regiment": every_corps}


@admin.register(Plan)
class PlanAdmin(GameRowAdmin):
    list_display = ["year", "commitment", "divisions", "armies", "deployment"]


@admin.register(Tour)
class TourAdmin(GameRowAdmin):
    list_display = ["man", "unit", "began", "ends", "wounded"]
    table_keys = {"unit": every_unit}


@admin.register(Detachment)
class DetachmentAdmin(GameRowAdmin):
    list_display = ["regiment", "mission", "until", "volunteered"]
    table_keys = {"regiment": every_unit}


@admin.register(Contract)
class ContractAdmin(GameRowAdmin):
    list_display = ["employment", "until"]
    table_keys = {"employment": lambda tables: tables[Mercenaries].employments}


@admin.register(Mention)
class MentionAdmin(GameRowAdmin):
    list_display = ["man", "status", "until"]


@admin.register(Fatigue)
class FatigueAdmin(GameRowAdmin):
    list_display = ["man", "weeks", "due"]
