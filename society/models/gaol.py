from collections.abc import Iterable

from django.db import models

from arcadia.engine.calendar import MonthField
from arcadia.engine.rows import GameRow
from characters.models import Character, Posting


class GaolTerm(GameRow):
    """Keeps a man in gaol. Without one he is let out at the month's end."""

    man = models.ForeignKey(Character, models.CASCADE, related_name="+")
    why = models.CharField(max_length=80, help_text="It follows “for”: “an unpaid fine”.")
    begins = MonthField(help_text="The first month in which he can be locked up.")
    months = models.PositiveSmallIntegerField(help_text="Left to serve.")

    def __str__(self) -> str:
        return f"{self.man}, for {self.why}"

    @property
    def is_public(self) -> bool:
        return True


class Fine(GameRow):
    """A fine that he is working off in gaol or at the frontier. Paying it ends that; serving it out ends the fine."""

    man = models.ForeignKey(Character, models.CASCADE, related_name="+")
    amount = models.PositiveIntegerField()
    term = models.ForeignKey(GaolTerm, models.CASCADE, null=True, blank=True, related_name="+")
    posting = models.ForeignKey(Posting, models.CASCADE, null=True, blank=True, related_name="+")

    class Meta:
        verbose_name = "unpaid fine"

    def __str__(self) -> str:
        return f"{self.man} owes {self.amount:,} crowns"

    def confidants(self) -> Iterable[str]:
        return [self.man.key]
