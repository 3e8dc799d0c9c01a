from collections.abc import Iterable

from django.core.validators import MaxValueValidator, MinValueValidator
from django.db import models

from arcadia.engine.calendar import MonthField
from arcadia.engine.rows import GameRow
from characters.models import Character

HIGHEST_FAVOUR = 9


class Favour(GameRow):
    man = models.ForeignKey(Character, models.CASCADE, related_name="+")
    level = models.PositiveSmallIntegerField(validators=[MinValueValidator(1), MaxValueValidator(HIGHEST_FAVOUR)])
    source = models.CharField(max_length=120, blank=True, help_text="As he is told it: “Your mistress”.")
    until = MonthField(null=True, blank=True, help_text="Its last month; blank if it keeps until it is spent.")

    def __str__(self) -> str:
        return f"{self.man}’s favour of level {self.level}"

    def confidants(self) -> Iterable[str]:
        return [self.man.key]
