from collections.abc import Iterable

from django.core.exceptions import ValidationError
from django.db import models

from arcadia.engine.calendar import MonthField
from arcadia.engine.rows import GameRow
from domains.models.holdings import Belonging, Holding


class Border(GameRow):
    """Two neighbours, and the one Relationship that they share."""

    one = models.ForeignKey(Holding, models.CASCADE, related_name="+")
    other = models.ForeignKey(Holding, models.CASCADE, related_name="+")
    relationship = models.SmallIntegerField(default=0, help_text="From −10 to 10.")

    def __str__(self) -> str:
        return f"{self.one} and {self.other}"

    @property
    def is_public(self) -> bool:
        return True

    def across_from(self, holding: Holding) -> Holding:
        return self.other if holding is self.one else self.one

    def clean(self) -> None:
        if self.one_id and self.one_id == self.other_id:
            raise ValidationError({"other": "A holding cannot be its own neighbour."})


class Treaty(GameRow):
    border = models.ForeignKey(Border, models.CASCADE, related_name="+")
    kind = models.CharField(max_length=20)
    until = MonthField(help_text="Its last month.")
    signed = models.BooleanField(default=True, help_text="If not, it is an NPC lord’s offer, which awaits an answer.")

    class Meta:
        verbose_name_plural = "treaties"

    def __str__(self) -> str:
        return f"{self.kind.capitalize()} between {self.border}"

    @property
    def is_public(self) -> bool:
        return self.signed

    def confidants(self) -> Iterable[str]:
        return [*self.border.one.confidants(), *self.border.other.confidants()]


class Intelligence(Belonging):
    """The latest that a holding's spies have learnt of one thing about a neighbour."""

    about = models.ForeignKey(Holding, models.CASCADE, related_name="+")
    factor = models.CharField(max_length=40)
    finding = models.CharField(max_length=120)
    at_most = models.IntegerField(null=True, blank=True, help_text="The figure, or the top of its band.")
    date = MonthField()

    class Meta:
        verbose_name = "spy’s report"
        verbose_name_plural = "spies’ reports"

    def __str__(self) -> str:
        return f"{self.holding} on {self.about}: {self.factor}"
