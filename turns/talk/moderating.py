"""What a reader can do about talk that he does not want, and what the GM can."""

from datetime import datetime

from django.db import transaction
from django.utils import dateformat, timezone

from arcadia.accounts.models import User
from arcadia.campaigns.audit import log
from arcadia.campaigns.models import Campaign
from turns.models.talk import Complaint, Participant, Post, Thread
from turns.notices.announcing import tell_gms
from turns.talk.participants import participants
from turns.talk.writing import remove


@transaction.atomic
def set_mute(participant: Participant, what: str, name: str | None) -> None:
    """With no name, he hears it again."""
    mutes = Participant.objects.select_for_update(no_key=True).get(pk=participant.pk).mutes
    participant.mutes = {key: each for key, each in (mutes | {what: name}).items() if each is not None}
    participant.save(update_fields=["mutes"])


@transaction.atomic
def report(post: Post, by: Participant, reason: str) -> None:
    seen = {"reason": reason, "text": f"{post.title}\n\n{post.text}".strip()}
    Complaint.objects.update_or_create(post=post, by=by, defaults=seen)
    once_a_day = f"complaint:{by.campaign_id}:{timezone.now().date()}"
    tell_gms(by.campaign, once_a_day, "a post has been reported", "It is waiting at your desk.")


@transaction.atomic
def take_down(post: Post, gm: User) -> None:
    """Of a public post. Its writer can read in the log what it said, which is otherwise gone."""
    if not post.removed:
        said = [("Text", f"{post.title}\n\n{post.text}".strip(), "")]
        log(
            post.thread.campaign,
            gm,
            "Removed a post",
            post,
            said,
            touches=[post.writer.user_id if post.writer else None],
        )
        remove(post, Post.Removed.BY_GM)
    post.complaints.all().delete()


@transaction.atomic
def silence(campaign: Campaign, user: User, until: datetime | None, gm: User, reason: str) -> None:
    """With no time, he may speak again."""
    participant = participants(campaign, [user.pk])[user.pk]
    participant.silenced_until = until
    participant.save(update_fields=["silenced_until"])
    action = "Silenced a member" if until else "Let a member speak again"
    changes = [("Silenced until", "", dateformat.format(timezone.localtime(until), "j F Y, H:i"))] if until else []
    log(campaign, gm, action, user, changes, reason=reason, touches=[user.pk])


def pin(thread: Thread, *, pinned: bool) -> None:
    Thread.objects.filter(pk=thread.pk).update(pinned=pinned)
