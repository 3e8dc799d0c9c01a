from typing import Any

from django.contrib import admin
from django.http import HttpRequest

from characters.admin import GameRowAdmin
from society.models.occasions import Occasion


@admin.register(Occasion)
class OccasionAdmin(GameRowAdmin):
    list_display = ["name", "host_name", "month", "week", "contest", "called_off"]

    def has_add_permission(self, request: HttpRequest, obj: Any = None) -> bool:
        """They are staged from the desk."""
        return False
