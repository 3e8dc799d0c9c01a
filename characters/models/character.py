from collections.abc import Iterable
from typing import Any

from django.conf import settings
from django.db import models

from arcadia.engine.calendar import MonthField
from arcadia.engine.rows import GameRow
from arcadia.engine.tables import Tables, band
from characters.models.fields import HalvesField, QuartersField
from characters.tables.money import Money


class Whereabouts(models.TextChoices):
    PARIS = "paris", "in Paris"
    FRONT = "front", "at the front"
    ABROAD = "abroad", "abroad"
    CAPTIVE = "captive", "a prisoner of war"
    GAOL = "gaol", "in gaol"
    COUNTRY = "country", "in the country"
    DEAD = "dead", "dead"


class Weapon(models.TextChoices):
    RAPIER = "rapier"
    DAGGER = "dagger"
    FOIL = "foil"
    SABRE = "sabre"
    CUTLASS = "cutlass"
    TWO_HANDED = "two-handed", "Two-handed sword"


class Rank(models.TextChoices):
    PRIVATE = "private"
    SUBALTERN = "subaltern"
    CAPTAIN = "captain"
    MAJOR = "major"
    LT_COLONEL = "lt-colonel", "Lieutenant Colonel"
    COLONEL = "colonel"
    BRIGADIER_GENERAL = "brigadier-general"
    LT_GENERAL = "lt-general", "Lieutenant General"
    GENERAL = "general"
    MARSHAL = "marshal"

    @staticmethod
    def grade(rank: str) -> int:
        """For comparing ranks: a civilian is 0, a private 1."""
        return GRADES.get(rank, 0)


GRADES = {rank: grade for grade, rank in enumerate(Rank.values, 1)}
RANKS = tuple(GRADES)
EXPERTISE = {weapon: f"{weapon.replace('-', '_')}_quarters" for weapon in Weapon.values}
ON_DUTY = frozenset({"paris", "front", "abroad"})


class Character(GameRow):
    name = models.CharField(max_length=60)
    player = models.ForeignKey(
        settings.AUTH_USER_MODEL, models.SET_NULL, null=True, blank=True, related_name="characters"
    )
    temperament = models.CharField(max_length=20, blank=True, help_text="Set for a rival, whom the computer plays.")
    parentage = models.CharField(max_length=120, blank=True)
    arrived = MonthField(help_text="His first month in Paris, which gives his seniority.")
    left_in = MonthField(null=True, blank=True, editable=False)
    fate = models.CharField(max_length=160, blank=True, help_text="How he left play: “fell at the siege”.")
    whereabouts = models.CharField(max_length=8, choices=Whereabouts, default="paris")

    social_level = models.PositiveSmallIntegerField(default=1)
    peak_level = models.PositiveSmallIntegerField("highest level", default=1)
    status = models.IntegerField("status points", default=0, help_text="Last month's total.")
    cash = models.PositiveIntegerField(default=0)
    allowance = models.PositiveIntegerField(default=0)
    residence = models.CharField(max_length=40, blank=True)
    months_in_arrears = models.PositiveSmallIntegerField(default=0, help_text="On the upkeep of his residence.")
    heir = models.ForeignKey("self", models.SET_NULL, null=True, blank=True, related_name="+")
    has_leave = models.BooleanField(default=False, help_text="May give, lend and retire although newly arrived.")

    strength = models.PositiveSmallIntegerField(default=10)
    constitution = models.PositiveSmallIntegerField(default=10)
    endurance = models.PositiveSmallIntegerField(default=100)
    ill = models.BooleanField(default=False)
    failed_recoveries = models.PositiveSmallIntegerField(default=0, help_text="In this illness. Each eases the next.")
    ability_halves = HalvesField("military ability", default=6)
    rapier_quarters = QuartersField("rapier", default=40)
    dagger_quarters = QuartersField("dagger", default=40)
    foil_quarters = QuartersField("foil", default=40)
    sabre_quarters = QuartersField("sabre", default=40)
    cutlass_quarters = QuartersField("cutlass", default=40)
    two_handed_quarters = QuartersField("two-handed sword", default=40)

    # His standing. Higher apps change it; any app may read it. A key names a row of that app's table.
    club = models.CharField(max_length=40, blank=True)
    title = models.CharField(max_length=40, blank=True)
    church = models.CharField(max_length=40, blank=True)
    regiment = models.CharField(max_length=40, blank=True)
    rank = models.CharField(max_length=20, choices=Rank, blank=True)
    brevet = models.CharField(max_length=20, choices=Rank, blank=True)
    rank_since = MonthField(null=True, blank=True)
    commission_price = models.PositiveIntegerField(default=0, help_text="Of the highest rank that he bought.")
    mentions = models.PositiveSmallIntegerField(default=0)
    horses = models.PositiveSmallIntegerField(default=0)

    weeks_studied = models.PositiveSmallIntegerField(default=0)
    months_alone = models.PositiveSmallIntegerField(default=0, help_text="Running, with no female company.")
    months_absent = models.PositiveSmallIntegerField(default=0, help_text="Running, with no orders.")
    lapsed_in = MonthField(
        "last lapse", null=True, blank=True, help_text="When he was last drunk, fought a duel or missed a duty."
    )

    live = models.Q(left_in=None)
    is_person = True
    secrets = (
        *("cash", "allowance", "months_in_arrears", "heir", "has_leave", "commission_price"),
        *("strength", "constitution", "endurance", "ability_halves", *EXPERTISE.values()),
        *("weeks_studied", "months_alone", "months_absent", "failed_recoveries", "lapsed_in"),
    )

    class Meta:
        indexes = [models.Index(fields=["campaign", "left_in"])]
        constraints = [
            models.CheckConstraint(condition=models.Q(social_level__gte=1), name="social_level_from_one"),
            models.UniqueConstraint(
                fields=["campaign", "player"], condition=models.Q(left_in=None), name="one_living_character_each"
            ),
        ]

    def __str__(self) -> str:
        return self.name

    @property
    def is_public(self) -> bool:
        return True

    def confidants(self) -> Iterable[str]:
        return [self.key]

    def appearance(self, tables: Tables) -> dict[str, Any]:
        return {"cash": band(tables[Money].wealth, self.cash).low or 0}

    @property
    def in_paris(self) -> bool:
        return self.whereabouts == "paris"

    @property
    def alive(self) -> bool:
        """Still in play: neither dead nor retired."""
        return self.whereabouts != "dead" and not self.fate

    @property
    def on_duty(self) -> bool:
        """Whether his posts bring him pay and status; otherwise an NPC acts for him."""
        return self.whereabouts in ON_DUTY

    @property
    def full_endurance(self) -> int:
        return self.strength * self.constitution

    @property
    def military_ability(self) -> int:
        """The whole part, which is what tables read."""
        halves: int = self.ability_halves
        return halves // 2

    def expertise(self, weapon: str) -> float:
        quarters: int = getattr(self, EXPERTISE[weapon])
        return quarters / 4

    def set_expertise(self, weapon: str, expertise: float) -> None:
        setattr(self, EXPERTISE[weapon], round(expertise * 4))

    def ranks_at_least(self, rank: str) -> bool:
        return Rank.grade(self.rank) >= Rank.grade(rank)
