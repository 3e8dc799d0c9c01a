from django.db import models

from arcadia.engine.calendar import MonthField
from arcadia.engine.rows import GameRow
from characters.models import Character


class Expedition(GameRow):
    ship = models.CharField(max_length=60)
    destination = models.CharField(max_length=40)
    sails = MonthField()
    due = MonthField(help_text="The month at whose end its fate is known.")

    def __str__(self) -> str:
        return f"the {self.ship}"

    @property
    def is_public(self) -> bool:
        return True


class Share(GameRow):
    expedition = models.ForeignKey(Expedition, models.CASCADE, related_name="+")
    sponsor = models.ForeignKey(Character, models.CASCADE, related_name="+")
    stake = models.PositiveIntegerField(help_text="In crowns.")

    class Meta:
        verbose_name = "share in an expedition"
        verbose_name_plural = "shares in expeditions"

    def __str__(self) -> str:
        return f"{self.sponsor} in {self.expedition}"

    @property
    def is_public(self) -> bool:
        return True


class Berth(GameRow):
    expedition = models.ForeignKey(Expedition, models.CASCADE, related_name="+")
    man = models.ForeignKey(Character, models.CASCADE, related_name="+")

    def __str__(self) -> str:
        return f"{self.man} aboard {self.expedition}"

    @property
    def is_public(self) -> bool:
        return True
