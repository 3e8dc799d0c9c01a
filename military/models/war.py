from django.db import models

from arcadia.engine.calendar import MonthField
from arcadia.engine.rows import GameRow
from characters.models import Character, Rank


class Mission(models.TextChoices):
    SIEGE = "siege"
    ASSAULT = "assault"
    DEFENCE = "defence"
    FIELD_OPERATIONS = "field-operations", "Field operations"


class Proclaimed(GameRow):
    """A row that the whole army knows of."""

    class Meta:
        abstract = True

    @property
    def is_public(self) -> bool:
        return True


class Plan(Proclaimed):
    """One summer's war."""

    year = models.PositiveSmallIntegerField(help_text="Of the summer.")
    commitment = models.PositiveSmallIntegerField(help_text="The column of Force Commitment, from 1.")
    divisions = models.PositiveSmallIntegerField(default=1)
    armies = models.PositiveSmallIntegerField(default=1)
    deployment = models.PositiveSmallIntegerField(default=0, help_text="The column of Force Deployment; 0 until May.")
    results = models.JSONField(default=list, blank=True, editable=False, help_text="Each army's last battle result.")

    class Meta:
        verbose_name = "plan of campaign"
        verbose_name_plural = "plans of campaign"

    def __str__(self) -> str:
        return f"The summer of {self.year}"


class Detachment(Proclaimed):
    """A regiment that fights apart from the armies."""

    regiment = models.CharField(max_length=40)
    mission = models.CharField(max_length=20, choices=Mission)
    until = MonthField(help_text="Its last month in the field.")
    volunteered = models.BooleanField(default=False, help_text="All its men must go with it.")

    def __str__(self) -> str:
        return f"{self.regiment} until {self.until}"


class Contract(Proclaimed):
    """The mercenary company's employment for a season."""

    employment = models.CharField(max_length=40)
    until = MonthField()

    class Meta:
        verbose_name = "mercenary contract"

    def __str__(self) -> str:
        return f"{self.employment} until {self.until}"


class Tour(Proclaimed):
    """A man's present service in the field."""

    man = models.ForeignKey(Character, models.CASCADE, related_name="+")
    unit = models.CharField(max_length=40, help_text="His regiment, or the command on whose staff he serves.")
    rank = models.CharField(max_length=20, choices=Rank, blank=True, help_text="Where it is not his rank at home.")
    began = MonthField(help_text="His battles are counted from this month.")
    ends = MonthField(help_text="His last month, unless a posting keeps him longer.")
    plunder = models.PositiveIntegerField(default=0, help_text="Not yet sent home, which his captors would search.")
    wounded = models.BooleanField(default=False, help_text="He will come home with half his endurance.")

    class Meta:
        verbose_name = "tour of duty"
        verbose_name_plural = "tours of duty"

    def __str__(self) -> str:
        return f"{self.man} with {self.unit}"


class Mention(Proclaimed):
    """A mention in despatches while it is still talked of. Afterwards only `Character.mentions` counts it."""

    man = models.ForeignKey(Character, models.CASCADE, related_name="+")
    status = models.PositiveSmallIntegerField("status points a month")
    until = MonthField()

    class Meta:
        verbose_name = "recent mention"

    def __str__(self) -> str:
        return f"{self.man} until {self.until}"
