from django.contrib import admin

from characters.admin import GameRowAdmin
from society.models.expeditions import Berth, Expedition, Share
from society.models.investments import Investment
from society.tables.expeditions import Expeditions
from society.tables.investments import Investments


@admin.register(Investment)
class InvestmentAdmin(GameRowAdmin):
    list_display = ["investor", "kind", "stake"]
    table_keys = {"kind": lambda tables: tables[Investments].kinds}


@admin.register(Expedition)
class ExpeditionAdmin(GameRowAdmin):
    list_display = ["ship", "destination", "sails", "due"]
    table_keys = {"destination": lambda tables: tables[Expeditions].destinations}


@admin.register(Share)
class ShareAdmin(GameRowAdmin):
    list_display = ["sponsor", "expedition", "stake"]


@admin.register(Berth)
class BerthAdmin(GameRowAdmin):
    list_display = ["man", "expedition"]
