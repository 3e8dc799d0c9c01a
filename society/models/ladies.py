from collections.abc import Iterable

from django.db import models

from arcadia.engine.calendar import MonthField
from arcadia.engine.rows import GameRow
from characters.models import Character


class Lady(GameRow):
    class Bond(models.TextChoices):
        MISTRESS = "mistress", "mistress"
        ENGAGED = "engaged", "betrothed"
        WIFE = "wife", "wife"

    name = models.CharField(max_length=60)
    social_level = models.PositiveSmallIntegerField(default=10)
    beautiful = models.BooleanField(default=False)
    influential = models.BooleanField(default=False)
    wealthy = models.BooleanField(default=False)

    lover = models.ForeignKey(
        Character, models.SET_NULL, null=True, blank=True, related_name="+", help_text="Or husband."
    )
    bond = models.CharField(max_length=8, choices=Bond, default="mistress", help_text="What she is to him.")
    since = MonthField(null=True, blank=True, help_text="The month in which he won her.")
    months_neglected = models.PositiveSmallIntegerField(default=0)
    known_to = models.JSONField(default=list, editable=False)

    abductor = models.CharField(max_length=60, blank=True, help_text="The name of the NPC who holds her.")
    abducted_in = MonthField(null=True, blank=True)
    rescuers = models.JSONField(default=list, editable=False)
    rescued_in = MonthField(null=True, blank=True, editable=False)

    is_person = True
    secrets = ("influential", "wealthy", "months_neglected", "known_to")

    class Meta:
        verbose_name_plural = "ladies"

    def __str__(self) -> str:
        return self.name

    @property
    def is_public(self) -> bool:
        return True

    def confidants(self) -> Iterable[str]:
        return [*self.known_to, self.lover.key] if self.lover else list(self.known_to)

    @property
    def married(self) -> bool:
        return self.lover is not None and self.bond == self.Bond.WIFE

    @property
    def engaged(self) -> bool:
        return self.lover is not None and self.bond == self.Bond.ENGAGED


class Liaison(GameRow):
    """A wife's secret lover. It is not a column of hers, for her husband knows all of those."""

    lady = models.ForeignKey(Lady, models.CASCADE, related_name="+")
    lover = models.ForeignKey(Character, models.CASCADE, related_name="+")
    months_neglected = models.PositiveSmallIntegerField(default=0)

    def __str__(self) -> str:
        return f"{self.lover} and {self.lady}"

    def confidants(self) -> Iterable[str]:
        return [self.lover.key]
