from django.db import models

from arcadia.engine.calendar import MonthField
from arcadia.engine.rows import GameRow
from characters.models import Character


class Cleric(GameRow):
    """An NPC who fills a place in the church. A place that neither he nor a character fills is vacant."""

    name = models.CharField(max_length=60)
    position = models.CharField(max_length=40)

    class Meta:
        verbose_name = "NPC cleric"

    @property
    def is_public(self) -> bool:
        return True


class Mission(GameRow):
    man = models.ForeignKey(Character, models.CASCADE, related_name="+")
    location = models.CharField(max_length=40)
    ends = MonthField(help_text="His last month abroad.")

    def __str__(self) -> str:
        return f"{self.man}’s mission"

    @property
    def is_public(self) -> bool:
        return True
