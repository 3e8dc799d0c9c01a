"""What players write."""

from django.core.validators import MaxValueValidator, MinValueValidator
from django.db import models
from django.utils import timezone

from characters.models import Character
from turns.models.turn import Turn

LONGEST_TEXT = 6000
MOST_AWARDED = 20


class Piece(models.Model):
    """A piece for the gazette. It waits until a month is published with it, and waits again if that is undone."""

    class Byline(models.TextChoices):
        SIGNED = "signed", "Under my own name"
        PEN_NAME = "pen-name", "Under a pen name"
        UNSIGNED = "unsigned", "Unsigned"

    class Verdict(models.TextChoices):
        WAITING = "waiting"
        APPROVED = "approved"
        REFUSED = "refused"

    author = models.ForeignKey(Character, models.CASCADE, related_name="pieces")
    title = models.CharField(max_length=100)
    text = models.TextField(max_length=LONGEST_TEXT)
    byline = models.CharField(max_length=8, choices=Byline, default=Byline.SIGNED)
    pen_name = models.CharField(max_length=60, blank=True)
    verdict = models.CharField(max_length=8, choices=Verdict, default=Verdict.WAITING)
    award = models.SmallIntegerField(
        "SP awarded", default=0, validators=[MinValueValidator(-MOST_AWARDED), MaxValueValidator(MOST_AWARDED)]
    )
    remark = models.CharField("word to the author", max_length=300, blank=True)
    printed_in = models.ForeignKey(Turn, models.SET_NULL, null=True, editable=False, related_name="pieces")
    written_at = models.DateTimeField(default=timezone.now, editable=False)
    #: Once its author has changed hands, the key of the `Participant` who wrote it. His successor never sees it.
    kept_by = models.SlugField(max_length=32, blank=True, default="", editable=False, db_index=False)

    class Meta:
        verbose_name = "piece for the gazette"
        verbose_name_plural = "pieces for the gazette"

    def __str__(self) -> str:
        return self.title

    @property
    def as_read(self) -> dict[str, str]:
        """What would be printed."""
        signature = {"signed": self.author.name, "pen-name": f"“{self.pen_name}”"}.get(self.byline, "Unsigned")
        return {"Title": self.title, "Text": self.text, "Signature": signature}

    @property
    def printed(self) -> bool:
        return self.printed_in is not None and self.printed_in.state == Turn.State.PUBLISHED


class Invitation(models.Model):
    """A host's public notice of a week that is on his sheet."""

    turn = models.ForeignKey(Turn, models.CASCADE, related_name="invitations")
    host = models.ForeignKey(Character, models.CASCADE, related_name="invitations")
    week = models.PositiveSmallIntegerField()
    place = models.CharField(max_length=200)
    text = models.CharField(max_length=300, blank=True)

    class Meta:
        constraints = [models.UniqueConstraint(fields=["turn", "host", "week"], name="one_invitation_a_week")]

    def __str__(self) -> str:
        return f"{self.host}, week {self.week}"
