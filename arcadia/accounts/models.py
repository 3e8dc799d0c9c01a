import zoneinfo
from functools import cache
from typing import Any

from django.contrib.auth.models import AbstractUser
from django.db import models


@cache
def time_zones() -> list[tuple[str, str]]:
    return [
        (name, name.replace("_", " ")) for name in sorted(zoneinfo.available_timezones() - {"localtime", "Factory"})
    ]


class User(AbstractUser):
    """Signs in with his address. Others see only his `username`."""

    time_zone = models.CharField(
        max_length=64,
        blank=True,
        choices=time_zones,
        help_text="Deadlines are shown in this zone or, if you choose none, in each campaign’s own.",
    )

    def save(self, *args: Any, **kwargs: Any) -> None:
        self.email = self.email.lower()  # Signing in looks for it in lower case.
        super().save(*args, **kwargs)
