"""The GM's hand in a month."""

from django.db import models

from characters.models import Character
from turns.models.turn import Turn


class Ruling(models.Model):
    class Kind(models.TextChoices):
        DIE = "die", "Set a die"
        DECISION = "decision", "Decided a roll"
        JUDGEMENT = "judgement", "Judged a cause"
        EFFECT = "effect", "Added an effect"
        SPECIAL = "special", "Ruled on a special order"
        WORDING = "wording", "Reworded the gazette"

    ON_DICE = ("die", "decision")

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


class Proof(models.Model):
    """A month's result before it was last resolved again, to show what changed."""

    turn = models.OneToOneField(Turn, models.CASCADE, primary_key=True, related_name="proof")
    #: A packed `Outcome`.
    outcome = models.BinaryField()

    def __str__(self) -> str:
        return f"The earlier result of {self.turn}"


class Undoing(models.Model):
    """What is to become of an undone turn when its month comes round again."""

    turn = models.OneToOneField(Turn, models.CASCADE, primary_key=True, related_name="undoing")
    replay = models.BooleanField()
    #: For a replay: what was changed by hand between the month before and this one, as a list of `Edit`.
    edits = models.JSONField(default=list)
    #: For a replay: the house rules that came in when this month ended, if any did.
    next_house_rules = models.JSONField(null=True)
    #: The turn that plays it again, with the same orders and dice.
    replayed_as = models.OneToOneField(Turn, models.SET_NULL, null=True, related_name="replay_of")

    def __str__(self) -> str:
        return f"{self.turn}, undone"


class Understudy(models.Model):
    """A character who is out of play because an undo revived his player's earlier one. He returns if that one dies."""

    character = models.OneToOneField(Character, models.CASCADE, primary_key=True, related_name="understudy")

    class Meta:
        verbose_name_plural = "understudies"

    def __str__(self) -> str:
        return str(self.character)


class Withdrawal(models.Model):
    """Marks a played sheet whose writer has since left or been replaced: reopening its month does not bring it back."""

    character = models.ForeignKey(Character, models.CASCADE, related_name="+")
    turn = models.ForeignKey(Turn, models.CASCADE, related_name="withdrawals")

    class Meta:
        constraints = [models.UniqueConstraint(fields=["turn", "character"], name="one_withdrawal_a_month")]

    def __str__(self) -> str:
        return f"{self.character}, {self.turn}"
