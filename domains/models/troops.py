from django.db import models

from characters.models import Character
from domains.models.holdings import Belonging


class Soldiery(Belonging):
    """Men who fight as one: a unit of men-at-arms, or all the levies of a settlement."""

    name = models.CharField(max_length=60)
    experience = models.PositiveSmallIntegerField(default=1, help_text="From 1, Green, to 5, Legendary.")
    raids_won = models.PositiveSmallIntegerField(default=0, help_text="Toward the next level of experience.")
    outfits = models.PositiveSmallIntegerField(default=0)
    wounds = models.PositiveSmallIntegerField(default=0)
    captain = models.CharField(max_length=60, blank=True, help_text="A hired captain’s name.")
    officer = models.ForeignKey(
        Character, models.SET_NULL, null=True, blank=True, related_name="+", help_text="A character who is captain."
    )
    leadership = models.PositiveSmallIntegerField(default=0, help_text="The captain’s, from 1 to 5.")

    class Meta:
        abstract = True

    @property
    def led_at(self) -> int:
        """Its Leadership now: a gentleman cannot lead it from the front, a cell or a sickbed."""
        present = self.officer.in_paris and not self.officer.ill if self.officer else bool(self.captain)
        return self.leadership if present else 0


class Settlement(Soldiery):
    ATTRIBUTES = ("people", "fields", "trade", "order")

    level = models.PositiveSmallIntegerField(default=1, help_text="From 1, a hamlet, to 4, a city.")
    people = models.PositiveSmallIntegerField(default=3)
    fields = models.PositiveSmallIntegerField(default=3)
    trade = models.PositiveSmallIntegerField(default=3)
    order = models.PositiveSmallIntegerField(default=3)
    levy_raised = models.BooleanField(default=False)

    @property
    def attributes(self) -> tuple[int, int, int, int]:
        return self.people, self.fields, self.trade, self.order


class Unit(Soldiery):
    troops = models.CharField(max_length=40)
    cavalry = models.BooleanField(default=False)
    knights = models.BooleanField("household knights", default=False)
    animals = models.BooleanField(default=False)

    class Meta:
        verbose_name = "unit of men-at-arms"
        verbose_name_plural = "units of men-at-arms"

    @property
    def extras(self) -> int:
        return self.cavalry + self.knights + self.animals
