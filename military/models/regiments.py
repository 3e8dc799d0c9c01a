from collections.abc import Iterable

from django.db import models

from arcadia.engine.calendar import MonthField
from arcadia.engine.rows import GameRow
from characters.models import Character, Rank
from characters.models.fields import HalvesField


class Officer(GameRow):
    """An NPC who holds one of the army's limited places. His military ability is common knowledge."""

    name = models.CharField(max_length=60)
    regiment = models.CharField(max_length=40, blank=True, help_text="Blank for the marshal.")
    rank = models.CharField(max_length=20, choices=Rank)
    rank_since = MonthField()
    ability_halves = HalvesField("military ability", default=6)
    retires = MonthField(null=True, blank=True, help_text="He gives up his place in the first September from then.")

    class Meta:
        verbose_name = "NPC officer"

    @property
    def is_public(self) -> bool:
        return True

    @property
    def military_ability(self) -> int:
        halves: int = self.ability_halves
        return halves // 2


class Fatigue(GameRow):
    """Weeks of duty that a court martial has imposed."""

    man = models.ForeignKey(Character, models.CASCADE, related_name="+")
    weeks = models.PositiveSmallIntegerField()
    due = MonthField(help_text="He serves them in his first month in Paris from then.")

    class Meta:
        verbose_name = "extra duty"
        verbose_name_plural = "extra duties"

    def __str__(self) -> str:
        return f"{self.man}: {self.weeks} weeks"

    def confidants(self) -> Iterable[str]:
        return [self.man.key]
