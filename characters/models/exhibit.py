from typing import TypeVar

import msgspec
from django.db import models

from arcadia.campaigns.models import Campaign
from arcadia.engine.calendar import MonthField

T = TypeVar("T")


class ExhibitQuerySet(models.QuerySet["Exhibit"]):
    def shown_to(self, viewer: str) -> "ExhibitQuerySet":
        """Those that the character with this key may see; with `""`, the public ones."""
        return self.filter(reader__in={"", viewer})


class Exhibit(models.Model):
    """A record too long for the gazette, such as a duel's beats. It is history: no rule reads it."""

    campaign = models.ForeignKey(Campaign, models.CASCADE, related_name="exhibits")
    month = MonthField(null=True, help_text="The published month that it came from; a birth has none.")
    kind = models.CharField(max_length=20)
    key = models.CharField(max_length=200)
    reader = models.CharField(max_length=200, blank=True, help_text="A character's key, or blank for everyone.")
    document = models.TextField()

    objects = ExhibitQuerySet.as_manager()

    class Meta:
        indexes = [models.Index(fields=["campaign", "kind", "month"])]

    def __str__(self) -> str:
        return f"{self.kind} {self.key}"

    def read_as(self, shape: type[T]) -> T:
        return msgspec.json.decode(self.document, type=shape)
