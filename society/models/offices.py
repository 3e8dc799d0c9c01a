from django.db import models

from arcadia.engine.calendar import MonthField
from arcadia.engine.rows import GameRow
from characters.models import Character


class Office(GameRow):
    """One post. A character holds it, or a named NPC, or nobody."""

    kind = models.CharField(max_length=60)
    unit = models.CharField(
        max_length=200, blank=True, help_text="The key of its regiment, brigade, division, army, province or school."
    )
    holder = models.ForeignKey(Character, models.SET_NULL, null=True, blank=True, related_name="+")
    npc = models.CharField("NPC", max_length=60, blank=True, help_text="With no holder and no NPC it is vacant.")
    npc_ability = models.PositiveSmallIntegerField("NPC’s military ability", default=3)
    assumed = models.BooleanField(default=False, help_text="A portfolio that a Commissioner holds beside his own.")
    opens = MonthField(null=True, blank=True, help_text="If it is vacant, when applications are first heard.")
    outgoing = models.ForeignKey(Character, models.SET_NULL, null=True, editable=False, related_name="+")

    def __str__(self) -> str:
        return self.kind.replace("-", " ").capitalize() + (f" ({self.unit})" if self.unit else "")

    @property
    def is_public(self) -> bool:
        return True

    @property
    def vacant(self) -> bool:
        return not (self.npc or self.holder)

    @property
    def incumbent(self) -> Character | str:
        """The character, or the NPC's name; `""` if it is vacant."""
        return self.holder or self.npc
