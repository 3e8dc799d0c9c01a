from collections.abc import Iterable

from django.core.exceptions import ValidationError
from django.db import models

from arcadia.engine.calendar import MonthField
from arcadia.engine.rows import GameRow
from characters.models import Character

DICE = [(sides, f"d{sides}") for sides in (4, 6, 8, 10, 12)]


class Post(models.TextChoices):
    """In the order in which they act."""

    RULER = "ruler", "ruler"
    SENESCHAL = "seneschal", "seneschal"
    CASTELLAN = "castellan", "castellan"
    INQUISITOR = "inquisitor", "inquisitor"
    HIGH_PRIEST = "high_priest", "high priest"
    MARSHAL = "marshal", "marshal"


class Holding(GameRow):
    name = models.CharField(max_length=60)
    province = models.CharField(max_length=60)
    mountainous = models.BooleanField(default=False)
    plot = models.PositiveIntegerField(help_text="Its place on the map, counted from 0, four to a province.")
    ruler = models.ForeignKey(
        Character, models.SET_NULL, null=True, blank=True, related_name="+", help_text="Name a man to grant it to him."
    )
    lord = models.CharField(max_length=60, help_text="The NPC who holds it while it has no ruler.")
    temper = models.CharField(max_length=20, blank=True, help_text="Of the NPC lord. With none, he does nothing.")
    lords_die = models.PositiveSmallIntegerField("lord’s die", choices=DICE, default=6)

    treasury = models.PositiveIntegerField(default=0, help_text="In sous.")
    plundered = models.PositiveIntegerField(default=0, help_text="Sous that raiders took out of Revenue yet to come.")
    loyalty = models.SmallIntegerField(default=0)
    prosperity = models.SmallIntegerField(default=0)
    holidays = models.PositiveSmallIntegerField(null=True, blank=True, help_text="Blank for as many as are expected.")
    income_modifier = models.SmallIntegerField(default=0, help_text="On the next Annual Income roll.")
    in_revolt_since = MonthField(null=True, blank=True)
    bounty_until = MonthField(null=True, blank=True)
    bulwark_until = MonthField(null=True, blank=True)

    defences = models.PositiveSmallIntegerField(default=0)
    major_industries = models.PositiveSmallIntegerField(default=0)
    minor_industries = models.PositiveSmallIntegerField(default=0)
    prestige_items = models.PositiveSmallIntegerField(default=0)

    secrets = (
        *("lords_die", "treasury", "plundered", "loyalty", "prosperity", "holidays", "income_modifier"),
        *("bounty_until", "bulwark_until", "prestige_items"),
    )

    @property
    def is_public(self) -> bool:
        return True

    def confidants(self) -> Iterable[str]:
        return [self.ruler.key] if self.ruler else []

    @property
    def master(self) -> Character | str:
        return self.ruler or self.lord

    def clean(self) -> None:
        if self.ruler and (held := Holding.objects.filter(ruler=self.ruler).exclude(pk=self.pk).first()):
            raise ValidationError({"ruler": f"{self.ruler} already rules {held}, and a man may have only one holding."})


class Belonging(GameRow):
    """A part of a holding, known to its ruler."""

    holding = models.ForeignKey(Holding, models.CASCADE, related_name="+")

    class Meta:
        abstract = True

    def confidants(self) -> Iterable[str]:
        return self.holding.confidants()


class Official(Belonging):
    name = models.CharField(max_length=60)
    post = models.CharField(max_length=12, choices=Post.choices[1:])
    die = models.PositiveSmallIntegerField(choices=DICE, default=6)


class Deed(Belonging):
    """An action taken, kept while it counts against a season's or a year's limit."""

    #: In place of an action: the ruler was away from Paris.
    ABSENCE = "absence"

    post = models.CharField(max_length=12, choices=Post)
    action = models.CharField(max_length=20)
    date = MonthField()

    class Meta:
        verbose_name = "action taken"
        verbose_name_plural = "actions taken"

    def __str__(self) -> str:
        return f"{self.holding}: {self.action.replace('_', ' ')} in {self.date}"


class Fortification(Belonging):
    kind = models.CharField(max_length=40)
    of_ice = models.BooleanField(default=False)

    def __str__(self) -> str:
        return f"{self.holding}: {self.kind.replace('-', ' ')}"

    @property
    def is_public(self) -> bool:
        return True


class Shrine(Belonging):
    saint = models.CharField(max_length=40)
    is_temple = models.BooleanField("a church, not a chapel", default=False)

    class Meta:
        verbose_name = "chapel or church"
        verbose_name_plural = "chapels and churches"

    def __str__(self) -> str:
        return f"{'church' if self.is_temple else 'chapel'} of {self.saint.replace('-', ' ').title()}"
