"""What comes of moving a campaign: seats held for its players, its GM's words and old gazettes, and copies of it."""

from django.conf import settings
from django.db import models
from django.urls import reverse

from arcadia.campaigns.models import AuditEntry, Campaign, Role, token
from arcadia.engine.calendar import MonthField
from characters.models import Character


class Claim(models.Model):
    """A seat that is held for someone. Whoever follows its link takes it, once."""

    campaign = models.ForeignKey(Campaign, models.CASCADE, related_name="claims")
    secret = models.CharField(max_length=32, default=token, unique=True, editable=False)
    #: What he was called where he played before. It is only a label, and names no account here.
    name = models.CharField(max_length=150)
    email = models.EmailField(blank=True)
    role = models.CharField(max_length=8, choices=Role, default=Role.PLAYER)
    #: The dead among them too, so that he can still read their reports.
    characters = models.ManyToManyField(Character, related_name="+")
    #: Those that he could read.
    log_entries = models.ManyToManyField(AuditEntry, related_name="+")

    class Meta:
        ordering = ["pk"]

    def __str__(self) -> str:
        return f"A seat for {self.name}"

    @property
    def url(self) -> str:
        return settings.SITE_URL + reverse("claim", args=[self.campaign.slug, self.secret])


class Meaning(models.Model):
    """What a GM has said that a word in his spreadsheets means."""

    campaign = models.ForeignKey(Campaign, models.CASCADE, related_name="meanings")
    #: What the word is given as, such as "regiment".
    topic = models.CharField(max_length=100)
    spelling = models.CharField(max_length=100)
    meant = models.CharField(max_length=250)

    class Meta:
        constraints = [models.UniqueConstraint(fields=["campaign", "topic", "spelling"], name="one_meaning_a_word")]

    def __str__(self) -> str:
        return f"{self.spelling} is the {self.topic} {self.meant}"


class BackNumber(models.Model):
    """A gazette from before the campaign moved in, as its GM wrote it."""

    campaign = models.ForeignKey(Campaign, models.CASCADE, related_name="back_numbers")
    month = MonthField()
    headline = models.CharField(max_length=120, blank=True)
    text = models.TextField()
    #: Otherwise it is shown as it was typed, with its own lines and columns.
    is_markdown = models.BooleanField(default=False)
    #: The text as it is searched.
    words = models.TextField(editable=False)

    class Meta:
        ordering = ["-month"]
        constraints = [models.UniqueConstraint(fields=["campaign", "month"], name="one_back_number_a_month")]

    def __str__(self) -> str:
        return f"The gazette for {self.month}"


class PrivateCopy(models.Model):
    """Marks a campaign as one GM's copy of another. It sends no mail, and its house rules change at once."""

    campaign = models.OneToOneField(Campaign, models.CASCADE, primary_key=True, related_name="private_copy")
    original = models.ForeignKey(Campaign, models.SET_NULL, null=True, related_name="+")

    class Meta:
        verbose_name_plural = "private copies"

    def __str__(self) -> str:
        return str(self.campaign)
