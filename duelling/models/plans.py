from django.conf import settings
from django.db import models

from characters.models import Weapon


class SavedPlan(models.Model):
    """A page of a player's own notebook. It outlives his characters, and no rule reads it: he copies it to a sheet."""

    MOST = 30

    player = models.ForeignKey(settings.AUTH_USER_MODEL, models.CASCADE, related_name="duelling_plans")
    name = models.CharField(max_length=40)
    weapon = models.CharField(max_length=12, choices=Weapon)
    routines = models.JSONField(default=list)

    class Meta:
        ordering = ["name"]
        constraints = [models.UniqueConstraint(fields=["player", "name"], name="one_plan_of_each_name")]

    def __str__(self) -> str:
        return self.name
