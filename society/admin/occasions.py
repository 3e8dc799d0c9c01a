from django.contrib import admin

from characters.admin import GameRowAdmin
from society.models.occasions import Occasion


@admin.register(Occasion)
class OccasionAdmin(GameRowAdmin):
    list_display = ["name", "host_name", "month", "week", "contest", "called_off"]
