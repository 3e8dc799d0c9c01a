from collections.abc import Iterable

from django.db import models

from arcadia.engine.calendar import MonthField
from arcadia.engine.rows import GameRow
from characters.models import Character


class Immunity(GameRow):
    """A man who has been arrested cannot be again for a time, except on a new report."""

    man = models.ForeignKey(Character, models.CASCADE, related_name="+")
    until = MonthField(help_text="The last month in which he cannot be arrested.")

    class Meta:
        verbose_name = "immunity from arrest"
        verbose_name_plural = "immunities from arrest"

    def __str__(self) -> str:
        return f"{self.man}, until {self.until}"

    @property
    def is_public(self) -> bool:
        return True


class Misdeed(GameRow):
    """A crime that nobody has found out. If he is accused of it, he is actually guilty."""

    man = models.ForeignKey(Character, models.CASCADE, related_name="+")
    offence = models.CharField(max_length=40)
    until = MonthField(help_text="The last month in which it can be brought home to him.")

    def __str__(self) -> str:
        return f"{self.man}: {self.offence}"

    def confidants(self) -> Iterable[str]:
        return [self.man.key]
