import re

from django.conf import settings
from django.core.exceptions import ValidationError
from django.db import models
from django.utils import timezone

from arcadia.campaigns.models import Campaign, Membership
from turns.models.record import Report


class NoticeQuerySet(models.QuerySet["Notice"]):
    def for_discord(self) -> "NoticeQuerySet":
        return self.filter(user=None, address="")

    def for_mail(self) -> "NoticeQuerySet":
        return self.exclude(user=None, address="")

    def unwanted(self) -> "NoticeQuerySet":
        """Still to be sent, to someone who has since left the campaign or asked for no mail."""
        member = Membership.objects.filter(campaign=models.OuterRef("campaign"), user=models.OuterRef("user"))
        waiting = self.filter(due__isnull=False, user__isnull=False)
        return waiting.filter(~models.Exists(member) | models.Q(user__mail_choices__silence=True))


class Notice(models.Model):
    """A message in the outbox. It is queued in the transaction that it tells of, and sent afterwards."""

    campaign = models.ForeignKey(Campaign, models.CASCADE, related_name="notices")
    #: What it is about, so that nothing is queued twice.
    key = models.CharField(max_length=300, unique=True, editable=False)
    user = models.ForeignKey(
        settings.AUTH_USER_MODEL, models.CASCADE, null=True, related_name="+", help_text="Blank for Discord."
    )
    #: Instead of a user, for someone who has no account yet.
    address = models.EmailField(blank=True, editable=False)
    subject = models.CharField(max_length=500)
    body = models.TextField()
    link = models.CharField(max_length=300)
    #: Set out below the body when the mail is sent.
    report = models.ForeignKey(Report, models.SET_NULL, null=True, editable=False, related_name="+")
    queued_at = models.DateTimeField(default=timezone.now)
    due = models.DateTimeField("next attempt", null=True, default=timezone.now, db_index=True)
    attempts = models.PositiveSmallIntegerField(default=0)
    sent_at = models.DateTimeField(null=True)
    error = models.CharField(max_length=300, blank=True)

    objects = NoticeQuerySet.as_manager()

    def __str__(self) -> str:
        return f"To {self.user or self.address or 'Discord'}: {self.subject}"


class MailChoices(models.Model):
    """A user with no row gets everything."""

    user = models.OneToOneField(settings.AUTH_USER_MODEL, models.CASCADE, related_name="mail_choices")
    gazettes = models.BooleanField("Each new gazette, with my report", default=True)
    petitions = models.BooleanField("Petitions that need my answer", default=True)
    reminders = models.BooleanField("A reminder when my orders are missing", default=True)
    silence = models.BooleanField(
        "No mail about the game at all",
        default=False,
        help_text="Not even when a deadline moves, a month is undone, or a campaign of yours waits for you.",
    )

    def __str__(self) -> str:
        return f"Mail for {self.user}"


def validate_webhook(url: str) -> None:
    """A GM is not the operator: he may not have the server call on whatever address he likes."""
    parts = re.fullmatch(r"(.+?)/api(?:/v\d+)?/webhooks/\d+/[\w-]+(\?thread_id=\d+)?", url, re.ASCII)
    if not parts or parts[1] not in settings.WEBHOOK_ORIGINS:
        if not settings.WEBHOOK_ORIGINS:
            raise ValidationError("This site allows no webhooks.")
        first, *others = settings.WEBHOOK_ORIGINS
        elsewhere = f", or the same at {', '.join(others)}" if others else ""
        raise ValidationError(f"A webhook’s address must be {first}/api/webhooks/…{elsewhere}.")


class Webhook(models.Model):
    campaign = models.OneToOneField(Campaign, models.CASCADE, related_name="webhook")
    url = models.CharField(
        "address",
        max_length=300,
        validators=[validate_webhook],
        help_text="In Discord: the channel’s settings, Integrations, Webhooks, Copy Webhook URL.",
    )
    active = models.BooleanField(default=True, help_text="Switched off if Discord says that the webhook is gone.")

    class Meta:
        verbose_name = "Discord webhook"

    def __str__(self) -> str:
        return f"Discord for {self.campaign}"
