"""What one part of the game leaves for another to take up."""

from collections.abc import Iterable

from django.db import models

from arcadia.engine.calendar import MonthField
from arcadia.engine.rows import GameRow
from characters.models.character import Character


class Debt(GameRow):
    borrower = models.ForeignKey(Character, models.CASCADE, related_name="+")
    lender = models.ForeignKey(
        Character, models.CASCADE, null=True, blank=True, related_name="+", help_text="Blank for the moneylenders."
    )
    amount = models.PositiveIntegerField(help_text="To the moneylenders, before interest; to a man, all he is owed.")
    usury = models.PositiveIntegerField(
        default=0, help_text="The part beyond the moneylenders’ terms, which is not paid while he owes them."
    )
    due = MonthField()

    def __str__(self) -> str:
        return f"{self.borrower} owes {self.lender or 'the moneylenders'} {self.amount:,} crowns"

    def confidants(self) -> Iterable[str]:
        return [man.key for man in (self.borrower, self.lender) if man]


class Bar(GameRow):
    """A door that is shut to him."""

    man = models.ForeignKey(Character, models.CASCADE, related_name="+")
    door = models.CharField(max_length=60, help_text="The key of a club, a regiment or the like.")
    until = MonthField(null=True, blank=True, help_text="The last month that it is shut; blank for ever.")

    def __str__(self) -> str:
        return f"{self.man} is barred from {self.door}"

    def confidants(self) -> Iterable[str]:
        return [self.man.key]


class Grievance(GameRow):
    """Cause for a duel."""

    class Kind(models.TextChoices):
        REGIMENT = "regiment", "an enmity of regiments"
        SUITOR = "suitor", "a meeting at a lady's door"
        LADY = "lady", "attentions to his lady"
        INSULT = "insult", "an insult"
        TITLE = "title", "a commoner's presumption"
        HOLDING = "holding", "a wrong done to his lands"
        CHARGE = "charge", "a charge laid against him"

    by = models.ForeignKey(Character, models.CASCADE, related_name="+", help_text="Who has the cause.")
    against = models.ForeignKey(Character, models.CASCADE, related_name="+")
    kind = models.CharField(max_length=12, choices=Kind)
    since = MonthField(help_text="The first month in which it can be pressed.")

    class Meta:
        verbose_name = "cause for a duel"
        verbose_name_plural = "causes for duels"

    def __str__(self) -> str:
        return f"{self.by} against {self.against}"

    def confidants(self) -> Iterable[str]:
        return [self.by.key, self.against.key]


class Charge(GameRow):
    """An accusation that waits for a court."""

    accused = models.ForeignKey(Character, models.CASCADE, related_name="+")
    offence = models.CharField(max_length=40, help_text="Its key: bribery, murder, treason, breach-of-discipline…")
    martial = models.BooleanField("for a court martial", default=False)
    guilty = models.BooleanField("actually guilty", default=False)
    laid = MonthField()
    accuser = models.ForeignKey(
        Character, models.SET_NULL, null=True, blank=True, related_name="+", help_text="The officer who reported him."
    )

    secrets = ("guilty",)

    def __str__(self) -> str:
        return f"{self.accused}: {self.offence.replace('-', ' ')}"

    @property
    def is_public(self) -> bool:
        return True

    def confidants(self) -> Iterable[str]:
        return [self.accused.key]


class Posting(GameRow):
    """Sends a man to a frontier regiment, or a clergyman on a mission. Without it he is free to come home."""

    class Cause(models.TextChoices):
        DISGRACE = "disgrace", "disgrace, until mentioned or promoted"
        DRINK = "drink", "disgrace through drink, until mentioned"
        DEBT = "debt", "an unpaid debt, until it is paid or he is mentioned"
        SENTENCE = "sentence", "a court's sentence"

    man = models.ForeignKey(Character, models.CASCADE, related_name="+")
    cause = models.CharField(max_length=10, choices=Cause)
    begins = MonthField(help_text="The first month in which he can be sent.")
    months = models.PositiveSmallIntegerField(null=True, blank=True, help_text="Left to serve of a sentence.")
    as_private = models.BooleanField(default=False)

    def __str__(self) -> str:
        return f"{self.man}: {self.get_cause_display()}"

    @property
    def is_public(self) -> bool:
        return True
