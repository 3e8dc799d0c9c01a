from typing import Any

import msgspec
from django.db import models

from arcadia.engine.calendar import MonthField
from characters.models import Character
from turns.models.turn import Turn


class Orders(models.Model):
    """A character's saved sheet for one month. It counts whether or not it is marked ready."""

    turn = models.ForeignKey(Turn, models.CASCADE, related_name="orders")
    character = models.ForeignKey(Character, models.CASCADE, related_name="orders")
    #: A `Sheet` as JSON: see `turns.rules.sheets`.
    document = models.TextField(default="{}")
    #: What he typed, as JSON, while some of it is unfinished or wrong and so missing from the document.
    draft = models.TextField(blank=True, editable=False)
    #: The petitions that stood when petitions closed, which he may take off the sheet and put back without being late.
    sent_in_time = models.JSONField(default=list, blank=True, editable=False)
    ready = models.BooleanField(default=False)
    #: Counts saves. A save must name the version that it started from, so a stale tab overwrites nothing.
    #: It is 0 on a copy of his standing orders that he has not touched.
    version = models.PositiveIntegerField(default=0)
    saved_at = models.DateTimeField(auto_now=True)

    class Meta:
        verbose_name = "order sheet"
        constraints = [models.UniqueConstraint(fields=["turn", "character"], name="one_sheet_a_month")]

    def __str__(self) -> str:
        return f"{self.character}, {self.turn}"


class SheetVersion(models.Model):
    """A sheet as it was before a save changed it."""

    turn = models.ForeignKey(Turn, models.CASCADE, related_name="sheet_versions")
    character = models.ForeignKey(Character, models.CASCADE, related_name="sheet_versions")
    #: What he had typed, as JSON.
    draft = models.TextField()
    saved_at = models.DateTimeField()
    #: It stood for a while, or was replaced whole. These are not crowded out by the saves of a sitting.
    milestone = models.BooleanField(default=False)

    def __str__(self) -> str:
        return f"{self.character}, {self.turn}, as saved at {self.saved_at:%H:%M}"

    def read(self) -> dict[str, Any]:
        return msgspec.json.decode(self.draft, type=dict[str, Any])


class StandingOrders(models.Model):
    """The sheet that is used in any month with no other."""

    character = models.OneToOneField(Character, models.CASCADE, related_name="standing_orders")
    document = models.TextField(default="{}")

    class Meta:
        verbose_name_plural = "standing orders"

    def __str__(self) -> str:
        return str(self.character)


class OrdersAhead(models.Model):
    """A sheet for a month that has not opened. When it does, this becomes his `Orders`, with the same columns."""

    character = models.ForeignKey(Character, models.CASCADE, related_name="orders_ahead")
    month = MonthField()
    document = models.TextField(default="{}")
    draft = models.TextField(blank=True, editable=False)
    ready = models.BooleanField(default=False)
    version = models.PositiveIntegerField(default=0)

    class Meta:
        verbose_name_plural = "orders ahead"
        constraints = [models.UniqueConstraint(fields=["character", "month"], name="one_sheet_for_a_month_ahead")]

    def __str__(self) -> str:
        return f"{self.character}, {self.month}"

    def columns(self) -> dict[str, Any]:
        return {"document": self.document, "draft": self.draft, "ready": self.ready, "version": self.version}


class Aim(models.Model):
    """What a player says that he wants. It decides what he is advised, and no rule reads it."""

    character = models.OneToOneField(Character, models.CASCADE, related_name="+")
    #: The key of an `Ambition`.
    ambition = models.CharField(max_length=40)

    def __str__(self) -> str:
        return f"{self.character}: {self.ambition}"


class SentPetition(models.Model):
    """A petition on a saved sheet, where the player that it is put to can see it."""

    turn = models.ForeignKey(Turn, models.CASCADE, related_name="petitions")
    sender = models.ForeignKey(Character, models.CASCADE, related_name="petitions_sent")
    to = models.ForeignKey(Character, models.CASCADE, related_name="petitions_received")
    key = models.CharField(max_length=400)
    policy = models.CharField(max_length=40)
    text = models.TextField()
    #: Pairs of an answer and its wording.
    answers = models.JSONField()
    #: What it tells of the sender's orders, for the other man's rehearsal: see `turns.sheet.solo.Disclosure`.
    disclosure = models.JSONField(default=dict, blank=True, editable=False)
    late = models.BooleanField(default=False)
    #: A rival's answer and his reason, which its sender is shown at once.
    reply = models.TextField(blank=True, default="")
    sent_at = models.DateTimeField(auto_now_add=True)

    class Meta:
        verbose_name = "petition"
        constraints = [models.UniqueConstraint(fields=["turn", "sender", "to", "key"], name="one_petition_each")]

    def __str__(self) -> str:
        return self.text
