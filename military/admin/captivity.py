from django.contrib import admin

from characters.admin import GameRowAdmin
from military.models.captivity import Prisoner, Spy


@admin.register(Prisoner)
class PrisonerAdmin(GameRowAdmin):
    list_display = ["man", "fortress", "taken", "ransoms_refused"]


@admin.register(Spy)
class SpyAdmin(GameRowAdmin):
    list_display = ["man"]
