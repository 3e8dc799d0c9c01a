from collections.abc import Iterable

from django.db import models

from arcadia.engine.rows import GameRow
from characters.models import Character


class Play(GameRow):
    """A manuscript. It is gone once it has been staged."""

    author = models.ForeignKey(Character, models.CASCADE, related_name="+")
    title = models.CharField(max_length=100)
    weeks = models.PositiveSmallIntegerField("weeks of writing", default=0)

    def __str__(self) -> str:
        return self.title

    def confidants(self) -> Iterable[str]:
        return [self.author.key]


class Laurels(GameRow):
    """A man's record at the theatre and the academy."""

    man = models.ForeignKey(Character, models.CASCADE, related_name="+")
    successes = models.PositiveSmallIntegerField("successful plays", default=0)
    theses = models.PositiveSmallIntegerField("theses accepted", default=0)
    weeks_of_research = models.PositiveSmallIntegerField(default=0)

    secrets = ("weeks_of_research",)

    class Meta:
        verbose_name_plural = "laurels"

    def __str__(self) -> str:
        return str(self.man)

    @property
    def is_public(self) -> bool:
        return True

    def confidants(self) -> Iterable[str]:
        return [self.man.key]


class Tickets(GameRow):
    holder = models.ForeignKey(Character, models.CASCADE, related_name="+")
    count = models.PositiveSmallIntegerField()

    class Meta:
        verbose_name = verbose_name_plural = "lottery tickets"

    def __str__(self) -> str:
        return f"{self.count} held by {self.holder}"

    def confidants(self) -> Iterable[str]:
        return [self.holder.key]
