import re
from hashlib import sha256

from django.conf import settings
from django.core.exceptions import ValidationError
from django.db import models
from django.utils import timezone

from arcadia.campaigns.models import Campaign, Membership
from turns.models.record import Report

DIGEST = "digest"
#: The field of `MailChoices`, and of `Device`, for each kind of notice. Any other kind is always mailed, never pushed.
MAILED = {
    "gazette": "gazettes",
    "petition": "petitions",
    "reminder": "reminders",
    "announcement": "announcements",
    DIGEST: "talk",
}
PUSHED = {
    "gazette": "gazettes",
    "reminder": "reminders",
    "letter": "letters",
    "petition": "petitions",
    "announcement": "announcements",
}


def validate_push_endpoint(url: str) -> None:
    """A player may not have the server call on any address that he likes. A `*` is one part of a host's name."""
    origins = (re.escape(each).replace(r"\*", "[a-z0-9-]+") for each in settings.PUSH_ORIGINS)
    if not any(re.fullmatch(rf"{origin}/[!-\[\]-~]*", url) for origin in origins):
        raise ValidationError("This site does not push to your browser’s service.")


class Device(models.Model):
    """A browser to which one campaign's notices are pushed."""

    member = models.ForeignKey(Membership, models.CASCADE, related_name="devices")
    name = models.CharField(max_length=60)
    #: As its push service gave them.
    endpoint = models.CharField(max_length=2000, validators=[validate_push_endpoint])
    p256dh = models.CharField(max_length=100)
    auth = models.CharField(max_length=30)
    gazettes = models.BooleanField("The gazette is out", default=True)
    reminders = models.BooleanField("The deadline is near, and my orders are missing", default=True)
    letters = models.BooleanField("A letter has come", default=True)
    petitions = models.BooleanField("A petition needs my answer", default=True)
    announcements = models.BooleanField("The GM has made an announcement", default=True)

    class Meta:
        constraints = [models.UniqueConstraint(fields=["member", "endpoint"], name="one_device_an_endpoint")]

    def __str__(self) -> str:
        return self.name

    @property
    def fingerprint(self) -> str:
        """For a page's script to know its own browser by, since the address is a token."""
        return sha256(self.endpoint.encode()).hexdigest()


class NoticeQuerySet(models.QuerySet["Notice"]):
    def for_discord(self) -> "NoticeQuerySet":
        return self.filter(user=None, address="")

    def for_mail(self) -> "NoticeQuerySet":
        return self.filter(device=None).exclude(user=None, address="")

    def for_push(self) -> "NoticeQuerySet":
        return self.filter(device__isnull=False)

    def digests(self) -> "NoticeQuerySet":
        return self.filter(key__startswith=f"{DIGEST}:")

    def for_the_gms_eyes(self) -> "NoticeQuerySet":
        """A push or a digest would tell him who has had a letter."""
        return self.filter(device=None).exclude(key__startswith=f"{DIGEST}:")

    def unwanted(self) -> "NoticeQuerySet":
        """Still to be sent, to someone who has since left the campaign or asked for no mail."""
        member = Membership.objects.filter(campaign=models.OuterRef("campaign"), user=models.OuterRef("user"))
        waiting = self.filter(due__isnull=False, user__isnull=False)
        return waiting.filter(~models.Exists(member) | models.Q(user__mail_choices__silence=True, device=None))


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
    #: It is pushed to this, and not mailed.
    device = models.ForeignKey(Device, models.CASCADE, null=True, editable=False, related_name="+")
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

    @property
    def kind(self) -> str:
        return self.key.partition(":")[0]


class MailChoices(models.Model):
    """A user with no row gets everything."""

    user = models.OneToOneField(settings.AUTH_USER_MODEL, models.CASCADE, related_name="mail_choices")
    gazettes = models.BooleanField("Each new gazette, with my report", default=True)
    petitions = models.BooleanField("Petitions that need my answer", default=True)
    reminders = models.BooleanField("A reminder when my orders are missing", default=True)
    announcements = models.BooleanField("The GM’s announcements", default=True)
    talk = models.BooleanField("Letters and talk that I have not read, at most once a day", default=True)
    silence = models.BooleanField(
        "No mail about the game at all",
        default=False,
        help_text="Not even when a deadline moves, a month is undone, or a campaign of yours waits for you.",
    )

    def __str__(self) -> str:
        return f"Mail for {self.user}"

    def allow(self, choice: str) -> bool:
        return bool(getattr(self, choice)) and not self.silence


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
