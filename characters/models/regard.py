from collections.abc import Iterable

from django.core.validators import MaxValueValidator, MinValueValidator
from django.db import models

from arcadia.engine.calendar import MonthField
from arcadia.engine.rows import GameRow
from characters.models.character import Character

UTMOST = 100


class Regard(GameRow):
    """What a rival thinks of a man with whom he has had dealings."""

    rival = models.ForeignKey(Character, models.CASCADE, related_name="+")
    man = models.ForeignKey(Character, models.CASCADE, related_name="+", verbose_name="for")
    points = models.SmallIntegerField(
        validators=[MinValueValidator(-UTMOST), MaxValueValidator(UTMOST)],
        help_text=f"From −{UTMOST} for hatred to {UTMOST} for devotion.",
    )
    as_of = MonthField(help_text="The points fade toward 0 with each month after this one.")
    #: The weightiest things that the man did, each as its month, the deed's key and its points.
    deeds = models.JSONField(default=list, editable=False)

    class Meta:
        verbose_name = "rival’s regard"
        verbose_name_plural = "rivals’ regard"

    def __str__(self) -> str:
        return f"{self.rival}’s regard for {self.man}"

    def confidants(self) -> Iterable[str]:
        return [self.rival.key, self.man.key]
