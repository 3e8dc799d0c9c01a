from collections.abc import Iterable

from django.db import models

from arcadia.engine.calendar import MonthField
from arcadia.engine.rows import GameRow
from characters.models import Character


class Prisoner(GameRow):
    """Where and since when a captive is held. It is his whereabouts that make him one."""

    man = models.ForeignKey(Character, models.CASCADE, related_name="+")
    fortress = models.CharField(max_length=60, help_text="Men in the same fortress are held together.")
    taken = MonthField()
    ransoms_refused = models.PositiveSmallIntegerField(default=0, help_text="Each raises the price.")

    class Meta:
        verbose_name = "prisoner of war"
        verbose_name_plural = "prisoners of war"

    def __str__(self) -> str:
        return str(self.man)

    @property
    def is_public(self) -> bool:
        return True


class Spy(GameRow):
    """A man in the enemy's pay."""

    man = models.ForeignKey(Character, models.CASCADE, related_name="+")

    class Meta:
        verbose_name_plural = "spies"

    def __str__(self) -> str:
        return str(self.man)

    def confidants(self) -> Iterable[str]:
        return [self.man.key]
