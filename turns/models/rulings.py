"""The GM's hand in a month."""

from django.db import models

from turns.models.turn import Turn


class Ruling(models.Model):
    class Kind(models.TextChoices):
        DIE = "die", "Set a die"
        DECISION = "decision", "Decided a roll"
        JUDGEMENT = "judgement", "Judged a cause"
        EFFECT = "effect", "Added an effect"
        SPECIAL = "special", "Ruled on a special order"
        WORDING = "wording", "Reworded the gazette"
        PRESS = "press", "Printed a piece"
        STRIKE = "strike", "Struck a line"

    ON_DICE = ("die", "decision")
    #: These change what is printed, and nothing of what happens.
    ON_THE_PAPER = ("wording", "press")

    turn = models.ForeignKey(Turn, models.CASCADE, related_name="rulings")
    kind = models.CharField(max_length=10, choices=Kind)
    #: Of the roll, the question, the story, or the man whose special order it is.
    key = models.CharField(max_length=600)
    value = models.JSONField()
    #: What it is about, and what was ruled, in words.
    subject = models.TextField()
    verdict = models.TextField()
    reason = models.TextField(blank=True)
    #: The keys of the characters whose players are told.
    touches = models.JSONField(default=list)
    #: It is on a secret roll, so the public learns only that there was one.
    secret = models.BooleanField(default=False)

    class Meta:
        ordering = ["pk"]
        constraints = [models.UniqueConstraint(fields=["turn", "kind", "key"], name="one_ruling_each")]

    def __str__(self) -> str:
        return f"{self.subject}: {self.verdict}"

    @property
    def as_read(self) -> dict[str, str]:
        return {"The ruling": self.verdict}


class EarlierResult(models.Model):
    """A month's result before it was last resolved again, to show what changed."""

    turn = models.OneToOneField(Turn, models.CASCADE, primary_key=True, related_name="earlier_result")
    #: A packed `Outcome`.
    outcome = models.BinaryField()

    class Meta:
        db_table = "turns_proof"

    def __str__(self) -> str:
        return f"The earlier result of {self.turn}"
