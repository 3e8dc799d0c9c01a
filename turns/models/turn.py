import datetime

from django.db import models
from django.utils import timezone

from arcadia.campaigns.models import Campaign
from arcadia.engine.calendar import MonthField
from arcadia.engine.dice import commitment


class TurnQuerySet(models.QuerySet["Turn"]):
    def current(self) -> "TurnQuerySet":
        """At most one for each campaign: the month being ordered, played or reviewed."""
        return self.filter(state__in=Turn.UNDER_WAY)

    def locked(self, pk: int) -> "Turn":
        """Saving a sheet and every change of state take this lock, so that they happen one after another.

        It comes before the campaign's. The campaign is read after it, not joined: PostgreSQL would give the joined row
        as it was before the wait, without a pause that was committed meanwhile.
        """
        return self.select_for_update(no_key=True).get(pk=pk)

    def lock_current(self, campaign_id: int) -> "Turn | None":
        """For whatever writes to a campaign or its rows and then to its month."""
        current = self.current().filter(campaign=campaign_id).order_by().select_for_update(no_key=True)
        return current.first() or current.first()  # The first finds nothing if it waited for a month to be published.

    def published(self) -> "TurnQuerySet":
        return self.filter(state=Turn.State.PUBLISHED)


class Turn(models.Model):
    """One month of one campaign: open → closed → review → published, or failed."""

    class State(models.TextChoices):
        OPEN = "open"
        CLOSED = "closed"
        REVIEW = "review", "In review"
        PUBLISHED = "published"
        FAILED = "failed"
        UNDONE = "undone"

    UNDER_WAY = ("open", "closed", "review", "failed")

    campaign = models.ForeignKey(Campaign, models.CASCADE, related_name="turns")
    month = MonthField()
    state = models.CharField(max_length=10, choices=State, default=State.OPEN)
    opened_at = models.DateTimeField(default=timezone.now)
    deadline = models.DateTimeField()
    #: Where the deadline stood before it was moved for this month only. The next is counted from here.
    regular_deadline = models.DateTimeField(null=True, blank=True, editable=False)
    #: By which a calendar knows the newer of two copies.
    times_rescheduled = models.PositiveIntegerField(default=0, editable=False)
    closed_at = models.DateTimeField(null=True, blank=True)
    published_at = models.DateTimeField(null=True, blank=True)
    #: Shown once the month is published; until then, only its hash.
    seed = models.CharField(max_length=64, editable=False)
    secret_seed = models.CharField(max_length=64, editable=False)
    #: When a worker last took it up; another may do so once that is long enough ago.
    attempted_at = models.DateTimeField(null=True, editable=False)
    attempts = models.PositiveSmallIntegerField(default=0)
    error = models.TextField(blank=True)
    #: Why a month that would publish itself waits for its GM instead.
    held_because = models.CharField(max_length=200, blank=True)
    rivals_briefed = models.BooleanField(default=False, editable=False)

    objects = TurnQuerySet.as_manager()

    class Meta:
        ordering = ["-month", "-pk"]
        indexes = [models.Index(fields=["state", "deadline"])]
        constraints = [
            models.UniqueConstraint(
                fields=["campaign", "month"], condition=~models.Q(state="undone"), name="one_turn_a_month"
            ),
            models.UniqueConstraint(
                fields=["campaign"], condition=~models.Q(state__in=["published", "undone"]), name="one_turn_under_way"
            ),
        ]

    def __str__(self) -> str:
        return str(self.month)

    @property
    def commitment(self) -> str:
        return commitment(self.seed)

    @property
    def takes_orders(self) -> bool:
        """A paused campaign has no deadline."""
        return self.state == self.State.OPEN and (self.campaign.paused or timezone.now() < self.deadline)

    @property
    def publishes_itself(self) -> bool:
        return self.campaign.auto_publish and not self.held_because

    @property
    def petitions_close(self) -> datetime.datetime:
        notice = datetime.timedelta(hours=self.campaign.petition_hours)
        return self.deadline - min(notice, (self.deadline - self.opened_at) / 3)
