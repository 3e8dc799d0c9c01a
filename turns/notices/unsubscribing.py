"""Links that stop one kind of mail, with no signing in (RFC 8058)."""

from typing import NamedTuple

from django.conf import settings
from django.core import signing
from django.urls import reverse

from turns.models.notices import MAILED, MailChoices, Notice

#: What stops a kind that has no choice of its own.
EVERYTHING = "silence"
IN_WORDS = {
    "gazettes": "new gazettes",
    "petitions": "petitions",
    "reminders": "reminders",
    "announcements": "the GM’s announcements",
    "talk": "digests of the talk",
    EVERYTHING: "any mail about the game",
}


class Subscription(NamedTuple):
    user_id: int
    choice: str

    @classmethod
    def behind(cls, notice: Notice) -> "Subscription | None":
        choice = MAILED.get(notice.kind, EVERYTHING)
        return cls(notice.user_id, choice) if notice.user_id else None

    @classmethod
    def named_by(cls, token: str) -> "Subscription":
        """Raises `BadSignature` for one that this site did not make."""
        return cls(*signer().unsign_object(token))

    @property
    def words(self) -> str:
        return IN_WORDS[self.choice]

    @property
    def link(self) -> str:
        return settings.SITE_URL + reverse("unsubscribe", args=[signer().sign_object(self)])

    def end(self) -> None:
        MailChoices.objects.update_or_create(user_id=self.user_id, defaults={self.choice: self.choice == EVERYTHING})


def signer() -> signing.Signer:
    return signing.Signer(salt="unsubscribe", sep=".")
