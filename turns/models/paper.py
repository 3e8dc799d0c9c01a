"""A campaign's own gazette: its GM's wordings, and what it remembers."""

from django.db import models

from arcadia.campaigns.models import Campaign
from turns.models.turn import Turn

LONGEST_PHRASING = 8000


class Phrasing(models.Model):
    """The GM's wordings for one topic of the phrase book. The paper's name is the topic `paper.name`."""

    campaign = models.ForeignKey(Campaign, models.CASCADE, related_name="phrasings")
    topic = models.CharField(max_length=100)
    #: One to a line.
    wordings = models.TextField(max_length=LONGEST_PHRASING)
    #: Otherwise they are used beside the standard ones.
    replaces = models.BooleanField(default=False)

    class Meta:
        constraints = [models.UniqueConstraint(fields=["campaign", "topic"], name="one_phrasing_a_topic")]

    def __str__(self) -> str:
        return f"Wordings for {self.topic}"


class Recollection(models.Model):
    """What the gazette remembered once a month was published. If it is missing, it is made again from the months."""

    turn = models.OneToOneField(Turn, models.CASCADE, primary_key=True, related_name="recollection")
    #: A packed `Memory`.
    document = models.BinaryField()

    def __str__(self) -> str:
        return f"What was remembered after {self.turn}"
