"""What an undo leaves behind."""

from django.db import models

from characters.models import Character
from turns.models.turn import Turn


class Undoing(models.Model):
    """What is to become of an undone turn when its month comes round again."""

    turn = models.OneToOneField(Turn, models.CASCADE, primary_key=True, related_name="undoing")
    replay = models.BooleanField()
    #: What was changed by hand between the month before and this one, and is to be again, as a list of `Edit`.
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
