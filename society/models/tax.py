from collections.abc import Iterable

from django.db import models

from arcadia.engine.rows import GameRow
from characters.models import Charge


class UnpaidTax(GameRow):
    """What will be seized if the charge is proved."""

    charge = models.ForeignKey(Charge, models.CASCADE, related_name="+")
    amount = models.PositiveIntegerField()

    class Meta:
        verbose_name_plural = "unpaid taxes"

    def __str__(self) -> str:
        return f"{self.charge.accused} owes {self.amount:,} crowns"

    def confidants(self) -> Iterable[str]:
        return [self.charge.accused.key]
