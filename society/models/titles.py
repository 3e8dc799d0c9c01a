from django.db import models

from arcadia.engine.calendar import MonthField
from arcadia.engine.rows import GameRow
from characters.models import Character


class Endowment(GameRow):
    """Estates that a clergyman is given in place of a title, and keeps for life."""

    man = models.ForeignKey(Character, models.CASCADE, related_name="+")
    granted = MonthField()

    class Meta:
        verbose_name = "grant of estates"
        verbose_name_plural = "grants of estates"

    def __str__(self) -> str:
        return f"The estates of {self.man}"

    @property
    def is_public(self) -> bool:
        return True
