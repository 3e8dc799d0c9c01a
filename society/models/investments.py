from collections.abc import Iterable

from django.db import models

from arcadia.engine.rows import GameRow
from characters.models import Character


class Investment(GameRow):
    """Crowns that are locked away until September."""

    investor = models.ForeignKey(Character, models.CASCADE, related_name="+")
    kind = models.CharField(max_length=40)
    stake = models.PositiveIntegerField(help_text="In crowns.")

    def __str__(self) -> str:
        return f"{self.investor}: {self.stake:,} crowns in {self.kind}"

    def confidants(self) -> Iterable[str]:
        return [self.investor.key]
