"""What is kept of a month."""

import msgspec
from django.db import models

from arcadia.engine.events import Entry
from arcadia.engine.upgrades import FIRST_RELEASE
from arcadia.search import searchable
from characters.models import Character
from turns.models.edition import Edition
from turns.models.fields import PackedTextField
from turns.models.turn import Turn


class Record(models.Model):
    """All that a month was resolved from, to replay or undo it, and its result until it is published."""

    turn = models.OneToOneField(Turn, models.CASCADE, primary_key=True, related_name="record")
    #: The one that played it, in whose terms its instructions are written.
    release = models.CharField(max_length=40, default=FIRST_RELEASE)
    #: A packed `Snapshot`.
    before = models.BinaryField()
    #: Another, kept on publishing. What differs from it as the next month is played was changed in between.
    after = models.BinaryField(default=b"")
    #: Packed `Instructions`: the sheets, every figure in force, and the rulings.
    instructions = models.BinaryField()
    fingerprint = models.CharField(max_length=32)
    #: The digest of the world that the month ended with.
    digest = models.CharField(max_length=32)
    #: A packed `Outcome`; empty once it has been written out.
    outcome = models.BinaryField()
    #: How many times each order was carried out.
    carried_out = models.JSONField(default=dict)

    def __str__(self) -> str:
        return f"The record of {self.turn}"


class Report(models.Model):
    """One character's private account of one published month."""

    turn = models.ForeignKey(Turn, models.CASCADE, related_name="reports")
    character = models.ForeignKey(Character, models.CASCADE, related_name="reports", db_index=False)
    #: As the month left them. These two are public.
    social_level = models.PositiveSmallIntegerField()
    status = models.IntegerField()
    cash = models.PositiveIntegerField()
    document = PackedTextField()
    #: What it tells him, as a JSON list of `Fact`. It is empty for a month that was played by 1.0.0.
    facts = PackedTextField(blank=True, default="")

    class Meta:
        constraints = [models.UniqueConstraint(fields=["character", "turn"], name="one_report_a_month")]

    def __str__(self) -> str:
        return f"{self.character}, {self.turn}"

    def entries(self) -> list[Entry]:
        return msgspec.json.decode(self.document, type=list[Entry])


class Gazette(models.Model):
    turn = models.OneToOneField(Turn, models.CASCADE, related_name="gazette")
    headline = models.CharField(max_length=300)
    #: An `Edition` as JSON.
    document = models.TextField()
    #: The open rolls behind its stories, as a JSON list of `Roll`.
    rolls = models.TextField(default="[]")
    #: Its passages, folded for searching.
    words = models.TextField(default="")
    revised_at = models.DateTimeField(auto_now=True)

    def __str__(self) -> str:
        return f"The gazette of {self.turn}"

    def get_absolute_url(self) -> str:
        return f"{self.turn.campaign.get_absolute_url()}gazette/{self.turn.month.iso}/"

    def edition(self) -> Edition:
        return msgspec.json.decode(self.document, type=Edition)

    def set_edition(self, edition: Edition) -> None:
        self.headline, self.document = edition.headline[:300], msgspec.json.encode(edition).decode()
        self.words = searchable("\n".join(map(str, edition.passages())))
