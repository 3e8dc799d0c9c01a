from functools import cached_property

import msgspec
from django.core.exceptions import ValidationError
from django.core.validators import MaxValueValidator, MinValueValidator
from django.db import models

from arcadia.engine.calendar import MonthField
from arcadia.engine.rows import GameRow
from characters.models import Character
from society.tables.occasions import LONGEST_WORDS, Prizes

#: In the key of a character's occasion, what comes before his own key.
HELD_BY = "--"
CROWNS = [MaxValueValidator(1_000_000)]


class Occasion(GameRow):
    """A ball, a race or the like, from its announcement to the end of its month.

    Those that return each year are made from the tables, unless a row has the same key and stands in for one.
    """

    class Contest(models.TextChoices):
        FENCING = "fencing", "Fencing"
        RACE = "race", "A race"
        WRESTLING = "wrestling", "Wrestling (STR)"
        DRINKING = "drinking", "Drinking (CON)"
        SHOOTING = "shooting", "Shooting (expertise)"
        DANCING = "dancing", "Dancing (SL)"
        VOTED = "voted", "Entries, by vote"
        JUDGED = "judged", "Entries, judged by the GM"

    class Premises(models.TextChoices):
        CLUB = "club", "His club"
        RESIDENCE = "residence", "His residence"

    name = models.CharField("title", max_length=60)
    words = models.CharField("a few words", max_length=LONGEST_WORDS, blank=True)
    host = models.ForeignKey(
        Character,
        models.SET_NULL,
        null=True,
        blank=True,
        editable=False,
        related_name="+",
        help_text="If he is a character.",
    )
    host_name = models.CharField("host", max_length=60)
    premises = models.CharField(max_length=10, choices=Premises, blank=True, editable=False)
    place = models.CharField(max_length=120)
    month = MonthField()
    week = models.PositiveSmallIntegerField(validators=[MinValueValidator(1), MaxValueValidator(4)])
    guests = models.JSONField(default=list, help_text='As on a sheet: ["anyone"], or ["8", "officers", "armand"].')
    fee = models.PositiveIntegerField(default=0, validators=CROWNS)
    fee_per_level = models.PositiveIntegerField(default=0, validators=[MaxValueValidator(10_000)])
    contest = models.CharField(max_length=10, choices=Contest, blank=True)
    purse = models.PositiveIntegerField(default=0, validators=CROWNS, editable=False, help_text="A character’s own.")
    prize_list = models.JSONField(default=dict, blank=True, editable=False)
    called_off = models.BooleanField(default=False)

    @property
    def is_public(self) -> bool:
        return True

    @property
    def is_private(self) -> bool:
        """Whether a character holds it, or did until he died."""
        return bool(self.premises)

    @property
    def is_on(self) -> bool:
        return not self.called_off and (self.host is not None or not self.is_private)

    @property
    def called(self) -> str:
        """Its title, as it stands in the middle of a sentence."""
        article, _, rest = self.name.partition(" ")
        return f"{article.lower()} {rest}" if rest and article in ("The", "A", "An") else self.name

    @property
    def guest_list(self) -> tuple[str, ...]:
        return tuple(map(str, self.guests))

    @cached_property
    def prizes(self) -> Prizes:
        return msgspec.convert(self.prize_list, Prizes)

    def fee_for(self, man: Character) -> int:
        return 0 if man is self.host else self.fee + self.fee_per_level * man.social_level

    def clean(self) -> None:
        if not (isinstance(self.guests, list) and all(isinstance(entry, str) for entry in self.guests)):
            raise ValidationError({"guests": 'Give a list of words, such as ["anyone"].'})
