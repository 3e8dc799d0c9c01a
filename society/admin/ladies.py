from django.contrib import admin

from characters.admin import GameRowAdmin
from society.models.drink import Brawler
from society.models.ladies import Lady, Liaison


@admin.register(Lady)
class LadyAdmin(GameRowAdmin):
    list_display = ["name", "social_level", "beautiful", "influential", "wealthy", "lover", "attachment", "abductor"]
    list_filter = ["bond", "beautiful", "influential", "wealthy"]
    list_select_related = ["lover"]
    search_fields = ["name", "lover__name"]
    ordering = ["-social_level", "name"]

    @admin.display(description="she is his", ordering="bond")
    def attachment(self, lady: Lady) -> str:
        return lady.get_bond_display() if lady.lover else ""


@admin.register(Liaison)
class LiaisonAdmin(GameRowAdmin):
    list_display = ["lady", "lover", "months_neglected"]


@admin.register(Brawler)
class BrawlerAdmin(GameRowAdmin):
    list_display = ["man"]
