from django.contrib import admin

from characters.admin import GameRowAdmin
from duelling.models import Reputation


@admin.register(Reputation)
class ReputationAdmin(GameRowAdmin):
    list_display = ["man", "won", "lost", "drawn", "killed"]
