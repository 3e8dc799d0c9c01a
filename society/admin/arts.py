from django.contrib import admin

from characters.admin import GameRowAdmin
from society.models.arts import Laurels, Play, Tickets


@admin.register(Play)
class PlayAdmin(GameRowAdmin):
    list_display = ["title", "author", "weeks"]


@admin.register(Laurels)
class LaurelsAdmin(GameRowAdmin):
    list_display = ["man", "successes", "theses", "weeks_of_research"]


@admin.register(Tickets)
class TicketsAdmin(GameRowAdmin):
    list_display = ["holder", "count"]
