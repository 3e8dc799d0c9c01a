"""Beginning a thread, speaking in one, and changing one's mind."""

from collections.abc import Iterable
from typing import Any

from django.db import transaction
from django.db.models import QuerySet
from django.utils import timezone

from arcadia.errors import RefusedError
from turns.models.notices import Notice
from turns.models.talk import ADDRESSED, Kind, Post, Thread
from turns.talk.delivering import change, locked, send
from turns.talk.talker import Talker
from turns.talk.voices import Voice

MOST_LETTERS_A_MONTH = 200
MOST_POSTS_A_MONTH = 1000
MOST_IN_A_CIRCLE = 30


def over_the_limit(talker: Talker, thread: Thread) -> str:
    if talker.visit.is_gm:
        return ""
    sent = talker.participant.posts.filter(month=talker.month.date)
    if thread.kind == Kind.LETTERS:
        sent, most, what = sent.filter(thread__kind=Kind.LETTERS), MOST_LETTERS_A_MONTH, "letters"
    else:
        sent, most, what = sent.exclude(thread__kind=Kind.LETTERS), MOST_POSTS_A_MONTH, "posts"
    return f"You have sent this month’s {most:,} {what}." if sent.count() >= most else ""


def speak(talker: Talker, thread: Thread, voice: Voice, text: str, **more: Any) -> Post:
    """Whether he may is for the caller to have asked, as the forms do."""
    post = Post(thread=thread, writer=talker.participant, sender=voice.key, name=voice.name, text=text, **more)
    post.month = talker.month.date
    return send(talker.month, talker.company, post)


@transaction.atomic
def begin(talker: Talker, thread: Thread, voice: Voice, others: Iterable[Voice], text: str, **more: Any) -> Post:
    if thread.kind in ADDRESSED or (voice.is_gms and not thread.is_public):
        thread.parties = {each.key: each.name for each in (voice, *others)}
    thread.save()
    return speak(talker, thread, voice, text, **more)


@transaction.atomic
def correct(post: Post, title: str, text: str) -> None:
    post.title, post.text, post.edited_at = title, text, timezone.now()
    post.index()
    change(post, title=title, text=text, words=post.words, edited_at=post.edited_at)
    unsent_notices(post).filter(key__startswith="announcement:").update(body=text)


@transaction.atomic
def remove(post: Post, by: Post.Removed) -> None:
    """Its words are gone for good. Its place stays, so that the replies still make sense."""
    change(post, removed=by, title="", text="", words="", options=[])
    post.ballots.all().delete()
    post.deliveries.update(read=True, mentioned=False)
    unsent_notices(post).delete()


def unsent_notices(post: Post) -> QuerySet[Notice]:
    about = "letter" if post.thread.kind == Kind.LETTERS else "announcement"
    return Notice.objects.filter(campaign=post.thread.campaign_id, key__startswith=f"{about}:{post.pk}:", sent_at=None)


@transaction.atomic
def bring_in(talker: Talker, thread: Thread, voice: Voice, newcomer: Voice) -> None:
    """He hears what is said from now on, beginning with the news that he has come."""
    if newcomer.key in locked(thread).parties:
        return
    if len(thread.parties) >= MOST_IN_A_CIRCLE:
        raise RefusedError(f"A circle holds at most {MOST_IN_A_CIRCLE}.")
    thread.parties[newcomer.key] = newcomer.name
    thread.save(update_fields=["parties"])
    speak(talker, thread, voice, f"*Brings {as_plain_text(newcomer.name)} into the circle.*")


@transaction.atomic
def leave(talker: Talker, thread: Thread, voice: Voice) -> None:
    if voice.key in locked(thread).parties:
        speak(talker, thread, voice, "*Leaves the circle.*")
        del thread.parties[voice.key]
        thread.waiting = thread.waiting and bool(thread.gm_voices)
        thread.save(update_fields=["parties", "waiting"])


def as_plain_text(name: str) -> str:
    return "".join(f"\\{each}" if each in "\\*_[]<>`&" else each for each in name)
