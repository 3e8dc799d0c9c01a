from django.db import models

from arcadia.engine.rows import GameRow
from characters.models import Character


class Reputation(GameRow):
    """A man's record on the field of honour."""

    man = models.ForeignKey(Character, models.CASCADE, related_name="+")
    won = models.PositiveSmallIntegerField(default=0)
    lost = models.PositiveSmallIntegerField(default=0)
    drawn = models.PositiveSmallIntegerField(default=0)
    killed = models.PositiveSmallIntegerField("men killed", default=0)

    class Meta:
        verbose_name = "duelling record"

    def __str__(self) -> str:
        return f"{self.man}: won {self.won}, lost {self.lost}"

    @property
    def is_public(self) -> bool:
        return True
