"""What people say to each other. A letter is a post in a thread of two."""

from django.conf import settings
from django.db import models
from django.utils import timezone

from arcadia.campaigns.models import Campaign, token
from arcadia.engine.calendar import MonthField
from arcadia.search import searchable
from turns.models.moving import Claim
from turns.models.press import LONGEST_TEXT
from turns.models.turn import Turn

LONGEST_TITLE = 100
LONGEST_NAME = 150
LONGEST_VOICE = 200
LONGEST_COMPLAINT = 300
#: A voice is a character's key, or begins with one of these: the GM as anybody, or a player as himself.
GM_VOICE, PLAYER_VOICE = "gm:", "player:"


class Kind(models.TextChoices):
    PONT_NEUF = "pont-neuf"
    TABLE = "table"
    ANNOUNCEMENTS = "announcements"
    CLUB = "club"
    REGIMENT = "regiment"
    PRISON = "prison"
    CIRCLE = "circles"
    LETTERS = "letters"


#: Whoever may enter one of these reads all of it. Elsewhere he reads only what was delivered to him.
PUBLIC = (Kind.PONT_NEUF, Kind.TABLE, Kind.ANNOUNCEMENTS)
OUT_OF_CHARACTER = (Kind.TABLE, Kind.ANNOUNCEMENTS)
#: Those in which a thread is between the parties that it names.
ADDRESSED = (Kind.CIRCLE, Kind.LETTERS)


class Participant(models.Model):
    """One person in a campaign's talk. What he has been told is his, whoever plays his character next."""

    campaign = models.ForeignKey(Campaign, models.CASCADE, related_name="participants")
    key = models.SlugField(max_length=32, default=token, db_index=False)
    user = models.ForeignKey(settings.AUTH_USER_MODEL, models.SET_NULL, null=True, related_name="+")
    #: After an import, the seat that he has yet to take.
    claim = models.ForeignKey(Claim, models.SET_NULL, null=True, related_name="participants")
    silenced_until = models.DateTimeField(null=True)
    #: Names, by `room:…`, `thread:…` or `voice:…`.
    mutes = models.JSONField(default=dict)

    class Meta:
        constraints = [models.UniqueConstraint(fields=["campaign", "user"], name="one_participant_each")]

    def __str__(self) -> str:
        return str(self.user or "A former player")

    @property
    def silenced(self) -> bool:
        return self.silenced_until is not None and self.silenced_until > timezone.now()


class Thread(models.Model):
    """Its title is its first post's, so that whoever may not read that does not learn it."""

    campaign = models.ForeignKey(Campaign, models.CASCADE, related_name="threads")
    key = models.SlugField(max_length=64, default=token, db_index=False)
    kind = models.CharField(max_length=16, choices=Kind)
    #: The key of the club or regiment.
    place = models.CharField(max_length=40, blank=True)
    #: Names, by voice. In a club, regiment or prison, only the GM's voice that began it.
    parties = models.JSONField(default=dict)
    pinned = models.BooleanField(default=False)
    #: A player has written to one of the GM's voices, and had no answer.
    waiting = models.BooleanField(default=False)

    class Meta:
        constraints = [models.UniqueConstraint(fields=["campaign", "key"], name="one_thread_a_key")]

    def __str__(self) -> str:
        return f"A thread in {self.room}"

    def get_absolute_url(self) -> str:
        return f"{self.campaign.get_absolute_url()}talk/threads/{self.key}/"

    @property
    def room(self) -> str:
        return f"{self.kind}-{self.place}" if self.place else self.kind

    @property
    def is_public(self) -> bool:
        return self.kind in PUBLIC

    @property
    def gm_voices(self) -> dict[str, str]:
        return {voice: name for voice, name in self.parties.items() if voice.startswith(GM_VOICE)}


class Post(models.Model):
    class Removed(models.TextChoices):
        BY_AUTHOR = "author", "Removed by its author."
        BY_GM = "gm", "Removed by the GM."

    thread = models.ForeignKey(Thread, models.CASCADE, related_name="posts")
    #: With none, the computer wrote it, or it is from before writers were known.
    writer = models.ForeignKey(Participant, models.SET_NULL, null=True, related_name="posts")
    #: The voice, and what it was called at the time.
    sender = models.CharField(max_length=LONGEST_VOICE)
    name = models.CharField(max_length=LONGEST_NAME)
    month = MonthField()
    title = models.CharField(max_length=LONGEST_TITLE, blank=True)
    text = models.TextField(max_length=LONGEST_TEXT)
    words = models.TextField(help_text="As it is searched.")
    sent_at = models.DateTimeField(default=timezone.now)
    edited_at = models.DateTimeField(null=True)
    removed = models.CharField(max_length=8, choices=Removed, blank=True)
    #: One of the GM's voices was a party when it was written, so every GM reads it.
    for_gm = models.BooleanField(default=False)
    by_computer = models.BooleanField(default=False)
    #: The month whose rules wrote it. It goes if that is undone.
    turn = models.ForeignKey(Turn, models.CASCADE, null=True, related_name="posts")
    #: What may be voted for, if it puts a question.
    options = models.JSONField(default=list)
    vote_closed = models.BooleanField(default=False)
    #: Raised by every change, for the pages that have it open.
    version = models.PositiveIntegerField(default=0)

    def __str__(self) -> str:
        return f"A post by {self.name}"

    def get_absolute_url(self) -> str:
        return f"{self.thread.get_absolute_url()}?from={self.pk}#post-{self.pk}"

    def index(self) -> None:
        self.words = "" if self.removed else searchable(" ".join(f"{self.name} {self.title} {self.text}".split()))

    @property
    def heading(self) -> str:
        """Of its thread, for someone who may read nothing earlier."""
        return self.title or ("Untitled" if self.removed else "A conversation already under way")

    @property
    def signature(self) -> str:
        """For plain text, which has no badge."""
        return f"{self.name} (computer)" if self.by_computer else self.name

    @property
    def as_read(self) -> dict[str, str]:
        return {"Title": self.title, "Text": self.text}

    @property
    def may_be_printed(self) -> bool:
        """By the GM: what all Paris has heard, and what he has said himself."""
        return self.by_gm or self.thread.kind == Kind.PONT_NEUF

    @property
    def by_gm(self) -> bool:
        return self.sender.startswith(GM_VOICE)

    @property
    def by_character(self) -> bool:
        return not self.sender.startswith((GM_VOICE, PLAYER_VOICE))

    @property
    def to(self) -> str:
        """The other voice, of a letter."""
        return next((voice for voice in self.thread.parties if voice != self.sender), self.sender)


class Delivery(models.Model):
    """Made as a post is written, for each who is there to hear it. It is his right to read a private one."""

    post = models.ForeignKey(Post, models.CASCADE, related_name="deliveries")
    reader = models.ForeignKey(Participant, models.CASCADE, related_name="deliveries", db_index=False)
    read = models.BooleanField(default=False)
    mentioned = models.BooleanField(default=False)
    mailed = models.BooleanField(default=False)

    class Meta:
        verbose_name_plural = "deliveries"
        constraints = [models.UniqueConstraint(fields=["reader", "post"], name="one_delivery_each")]
        indexes = [models.Index(fields=["reader"], condition=models.Q(read=False), name="unread_deliveries")]

    def __str__(self) -> str:
        return f"{self.post}, for {self.reader}"


class Ballot(models.Model):
    post = models.ForeignKey(Post, models.CASCADE, related_name="ballots")
    voter = models.ForeignKey(Participant, models.CASCADE, related_name="ballots")
    #: Its place among the post's options, from 0.
    choice = models.PositiveSmallIntegerField()

    class Meta:
        constraints = [models.UniqueConstraint(fields=["post", "voter"], name="one_ballot_each")]

    def __str__(self) -> str:
        return f"The ballot of {self.voter}"


class Complaint(models.Model):
    """A reader has reported a post. The GM is shown it as it then stood, and nothing else of its thread."""

    post = models.ForeignKey(Post, models.CASCADE, related_name="complaints")
    by = models.ForeignKey(Participant, models.CASCADE, related_name="complaints")
    reason = models.CharField(max_length=LONGEST_COMPLAINT, blank=True)
    text = models.TextField()

    class Meta:
        constraints = [models.UniqueConstraint(fields=["post", "by"], name="one_complaint_each")]

    def __str__(self) -> str:
        return f"A report from {self.by}"
