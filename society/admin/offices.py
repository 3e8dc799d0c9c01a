from django.contrib import admin

from characters.admin.rows import GameRowAdmin
from society.models.church import Cleric, Mission
from society.models.influence import Favour
from society.models.offices import Office
from society.models.titles import Endowment
from society.tables.church import Church
from society.tables.missions import Missions
from society.tables.offices import Offices


@admin.register(Office)
class OfficeAdmin(GameRowAdmin):
    list_display = ["__str__", "holder", "npc", "opens"]
    search_fields = ["kind", "unit", "holder__name", "npc"]
    ordering = ["kind", "unit"]
    table_keys = {"kind": lambda tables: tables[Offices].kinds}


@admin.register(Favour)
class FavourAdmin(GameRowAdmin):
    list_display = ["man", "level", "source", "until"]
    search_fields = ["man__name"]


@admin.register(Endowment)
class EndowmentAdmin(GameRowAdmin):
    list_display = ["man", "granted"]


@admin.register(Cleric)
class ClericAdmin(GameRowAdmin):
    list_display = ["name", "position"]
    table_keys = {"position": lambda tables: tables[Church].positions}


@admin.register(Mission)
class MissionAdmin(GameRowAdmin):
    list_display = ["man", "location", "ends"]
    table_keys = {"location": lambda tables: tables[Missions].locations}
