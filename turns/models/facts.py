import msgspec
from django.db import models

from arcadia.engine.facts import Fact
from turns.models.turn import Turn

read_facts = msgspec.json.Decoder(list[Fact]).decode


class PublicFacts(models.Model):
    """What everyone knows of a published month. One that was played by 1.0.0 has none.

    A character's own facts are kept with his `Report`.
    """

    turn = models.OneToOneField(Turn, models.CASCADE, related_name="public_facts")
    #: A JSON list of `Fact`: a row for each would cost more than playing the month.
    document = models.TextField()

    class Meta:
        verbose_name_plural = "public facts"

    def __str__(self) -> str:
        return f"The facts of {self.turn}"

    def facts(self) -> list[Fact]:
        return read_facts(self.document)
