from collections.abc import Iterable

from django.db import models

from arcadia.engine.calendar import MonthField
from arcadia.engine.rows import GameRow
from characters.models import Character


class Embezzlement(GameRow):
    """A hole in an office's accounts. While it lasts he can take no more, and an army goes short."""

    man = models.ForeignKey(Character, models.SET_NULL, null=True, blank=True, related_name="+")
    amount = models.PositiveIntegerField()
    until = MonthField(help_text="The last month of its season or campaign.")
    army = models.CharField(max_length=40, blank=True, help_text="The key of the army that a quartermaster robbed.")
    penalty = models.PositiveSmallIntegerField(default=0, help_text="Added to that army's battle result.")

    def __str__(self) -> str:
        return f"{self.amount:,} crowns, by {self.man or 'a man now dead'}"

    def confidants(self) -> Iterable[str]:
        return [self.man.key] if self.man else []
