from django.contrib import admin

from characters.admin import GameRowAdmin
from domains.models import (
    Border,
    Deed,
    Fortification,
    Holding,
    Intelligence,
    Official,
    Settlement,
    Shrine,
    Treaty,
    Unit,
)
from domains.tables.diplomacy import Diplomacy
from domains.tables.faith import Faith
from domains.tables.improvements import Improvements
from domains.tables.lords import Lords
from domains.tables.troops import Troops

SOLDIERY = ["experience", "raids_won", "outfits", "wounds", "captain", "officer", "leadership"]


@admin.register(Holding)
class HoldingAdmin(GameRowAdmin):
    list_display = ["name", "province", "ruler", "lord", "treasury", "loyalty", "prosperity"]
    list_select_related = ["ruler"]
    search_fields = ["name", "province", "ruler__name", "lord"]
    ordering = ["plot"]
    table_keys = {"temper": lambda tables: tables[Lords].tempers}
    fieldsets = [
        (None, {"fields": ["campaign", "name", "ruler", "treasury", "loyalty", "prosperity"]}),
        ("Improvements", {"fields": ["defences", "major_industries", "minor_industries", "prestige_items"]}),
        ("This year", {"fields": ["holidays", "income_modifier", "plundered"]}),
        ("Revolt and miracles", {"fields": ["in_revolt_since", "bounty_until", "bulwark_until"]}),
        ("Its NPC lord", {"fields": ["lord", "temper", "lords_die"]}),
        ("On the map", {"fields": ["province", "mountainous", "plot"]}),
    ]


class BelongingAdmin(GameRowAdmin):
    search_fields = ["holding__name", "holding__ruler__name"]
    ordering = ["holding__plot", "key"]


@admin.register(Settlement)
class SettlementAdmin(BelongingAdmin):
    list_display = ["name", "holding", "level", *Settlement.ATTRIBUTES, "levy_raised"]
    fieldsets = [
        (None, {"fields": ["campaign", "holding", "name", "level", *Settlement.ATTRIBUTES]}),
        ("Its levy", {"fields": ["levy_raised", *SOLDIERY]}),
    ]


@admin.register(Unit)
class UnitAdmin(BelongingAdmin):
    list_display = ["name", "holding", "experience", "leadership", "wounds"]
    fields = ["campaign", "holding", "name", "troops", "cavalry", "knights", "animals", *SOLDIERY]
    table_keys = {"troops": lambda tables: tables[Troops].troops}


@admin.register(Official)
class OfficialAdmin(BelongingAdmin):
    list_display = ["name", "holding", "post", "die"]


@admin.register(Deed)
class DeedAdmin(BelongingAdmin):
    list_display = ["holding", "post", "action", "date"]


@admin.register(Fortification)
class FortificationAdmin(BelongingAdmin):
    list_display = ["holding", "kind", "of_ice"]
    table_keys = {"kind": lambda tables: tables[Improvements].fortifications}


@admin.register(Shrine)
class ShrineAdmin(BelongingAdmin):
    list_display = ["holding", "saint", "is_temple"]
    table_keys = {"saint": lambda tables: tables[Faith].saints}


@admin.register(Intelligence)
class IntelligenceAdmin(BelongingAdmin):
    list_display = ["holding", "about", "factor", "finding", "date"]


@admin.register(Border)
class BorderAdmin(GameRowAdmin):
    list_display = ["one", "other", "relationship"]
    search_fields = ["one__name", "other__name"]


@admin.register(Treaty)
class TreatyAdmin(GameRowAdmin):
    list_display = ["border", "kind", "until", "signed"]
    list_select_related = ["border__one", "border__other"]
    table_keys = {"kind": lambda tables: tables[Diplomacy].treaties}
