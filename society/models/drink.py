from django.db import models

from arcadia.engine.rows import GameRow
from characters.models import Character


class Brawler(GameRow):
    """Taken up by the watch in a month's last week, he spends the first of the next in gaol."""

    man = models.ForeignKey(Character, models.CASCADE, related_name="+")

    def __str__(self) -> str:
        return str(self.man)

    @property
    def is_public(self) -> bool:
        return True
