import datetime
import secrets

from django.conf import settings
from django.core.validators import MaxValueValidator, MinValueValidator
from django.db import models
from django.utils import timezone

from arcadia.accounts.models import time_zones
from arcadia.engine.calendar import Date, MonthField, Moon
from arcadia.engine.upgrades import this_release


def token() -> str:
    return secrets.token_hex(16)


def first_month() -> int:
    return int(Date.of(1625, Moon.SEPTEMBER))


class Campaign(models.Model):
    name = models.CharField(max_length=80)
    slug = models.SlugField(unique=True, help_text="Its part of the address: /c/SLUG/.")
    description = models.TextField(blank=True, max_length=2000)
    listed = models.BooleanField(default=True, help_text="Shown on the site's front page.")
    private = models.BooleanField(
        default=False, help_text="Only members may read it. Otherwise anyone who has its address may, listed or not."
    )
    open_to_all = models.BooleanField(default=True, help_text="Otherwise players join by the invitation link.")
    most_players = models.PositiveSmallIntegerField(
        null=True,
        blank=True,
        validators=[MinValueValidator(1)],
        help_text="Once it has so many, newcomers join a waiting list. Leave it empty for no limit.",
    )
    invitation = models.CharField(max_length=32, default=token, editable=False)

    time_zone = models.CharField(max_length=64, default="Europe/Paris", choices=time_zones)
    turn_days = models.PositiveSmallIntegerField(
        "days between deadlines", default=7, validators=[MinValueValidator(1), MaxValueValidator(90)]
    )
    deadline_time = models.TimeField(default=datetime.time(18), help_text="In the campaign's time zone.")
    petition_hours = models.PositiveSmallIntegerField(
        default=48, help_text="Petitions close this long before orders do, but never more than a third of the turn."
    )
    early_when_ready = models.BooleanField(default=False, help_text="Close the month once every player is ready.")
    auto_publish = models.BooleanField(
        "publish without review", default=False, help_text="Otherwise each month waits for a GM."
    )
    paused = models.BooleanField(default=False)
    #: Whose own game it is, if it has no GM. Such a game stays paused, which is to say that it has no deadline.
    founder = models.ForeignKey(
        settings.AUTH_USER_MODEL, models.SET_NULL, null=True, editable=False, related_name="own_games"
    )

    month = MonthField(default=first_month, help_text="The month being played.")
    house_rules = models.JSONField(default=dict, blank=True, editable=False)
    # The one that its house rules and sheets are written for.
    release = models.CharField(max_length=40, default=this_release, editable=False)
    # Every month's seeds are derived from this one, which is never shown.
    seed = models.CharField(max_length=64, default=token, editable=False)
    # Replaced whenever a game row changes, so that pages can keep a world in memory.
    revision = models.CharField(max_length=32, default=token, editable=False)

    class Meta:
        ordering = ["name"]

    def __str__(self) -> str:
        return self.name

    def get_absolute_url(self) -> str:
        return f"/c/{self.slug}/"

    @property
    def self_paced(self) -> bool:
        """A month is played when its players are ready, and waits for nothing else."""
        return self.founder_id is not None

    @property
    def invitation_url(self) -> str:
        """For GMs' eyes only: whoever follows it may join."""
        return f"{settings.SITE_URL}{self.get_absolute_url()}join/{self.invitation}/"


class Role(models.TextChoices):
    GM = "gm", "GM"
    PLAYER = "player"
    READER = "reader"


class Membership(models.Model):
    campaign = models.ForeignKey(Campaign, models.CASCADE, related_name="memberships")
    user = models.ForeignKey(settings.AUTH_USER_MODEL, models.CASCADE, related_name="memberships")
    role = models.CharField(max_length=8, choices=Role, default=Role.PLAYER)
    #: A reader who has asked to play in a full campaign.
    waiting_since = models.DateTimeField(null=True, editable=False)

    class Meta:
        constraints = [models.UniqueConstraint(fields=["campaign", "user"], name="one_membership_each")]

    def __str__(self) -> str:
        return f"{self.user} in {self.campaign}"


class AuditEntry(models.Model):
    """Something that a GM did by hand. It holds names, not links, so that it outlives accounts and rows."""

    campaign = models.ForeignKey(Campaign, models.CASCADE, related_name="audit")
    at = models.DateTimeField("when", default=timezone.now)
    by = models.CharField("who", max_length=150)
    month = MonthField()
    action = models.CharField(max_length=100)
    subject = models.TextField()
    #: Triples of what changed, how it was before, and how it is after.
    changes = models.JSONField(default=list)
    reason = models.TextField(blank=True)
    touches = models.ManyToManyField(settings.AUTH_USER_MODEL, related_name="+")
    #: It tells of its month's result, so players see it only once that is published.
    sealed = models.BooleanField(default=False)

    class Meta:
        ordering = ["-pk"]
        verbose_name = "log entry"
        verbose_name_plural = "log of rulings and edits"

    def __str__(self) -> str:
        return f"{self.action}: {self.subject}"
