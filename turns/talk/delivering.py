"""Storing a post, and delivering it to those who are there to hear it."""

from collections.abc import Iterator

from django.db import transaction
from django.db.models import F

from arcadia.campaigns.models import Role
from characters.month import Month
from turns.models.talk import OUT_OF_CHARACTER, Delivery, Kind, Participant, Post, Thread
from turns.notices.announcing import notice, queue
from turns.talk.earshot import hearers
from turns.talk.mentions import mentioned
from turns.talk.participants import Company, participants


def locked(thread: Thread) -> Thread:
    """The thread as it now stands. Until the transaction ends nobody else writes in it, so posts keep their order."""
    thread.refresh_from_db(
        fields=["parties", "pinned", "waiting"], from_queryset=Thread.objects.select_for_update(no_key=True)
    )
    return thread


def change(post: Post, **columns: object) -> None:
    """Pages that have its thread open will show the change. What has been removed stays so."""
    Post.objects.filter(pk=post.pk, removed="").update(version=F("version") + 1, **columns)


def readers_of(month: Month, company: Company, post: Post) -> set[int]:
    thread = post.thread
    if thread.kind == Kind.ANNOUNCEMENTS:
        return set(company.roles)
    if thread.is_public:
        return company.holding(Role.PLAYER, Role.GM)
    men = hearers(month, thread, month.living.get(post.sender))
    players = {company.players[man.key] for man in men if man.key in company.players}
    return players | (company.holding(Role.GM) if thread.gm_voices else set())


@transaction.atomic
def send(month: Month, company: Company, post: Post) -> Post:
    thread = locked(post.thread)
    post.for_gm = bool(thread.gm_voices)
    post.index()
    post.save()
    if thread.gm_voices and thread.kind in (Kind.LETTERS, Kind.CIRCLE):
        thread.waiting = not post.by_gm
        thread.save(update_fields=["waiting"])
    deliver(post, readers_of(month, company, post), mentioned(post.text, names_in(month, company, thread)))
    return post


def names_in(month: Month, company: Company, thread: Thread) -> Iterator[tuple[str, int]]:
    yield from ((month.living[key].name, user) for key, user in company.players.items() if key in month.living)
    if thread.kind in OUT_OF_CHARACTER:
        yield from ((name, user) for user, name in company.usernames.items())


def deliver(post: Post, users: set[int], named: set[int]) -> None:
    announced = post.thread.kind == Kind.ANNOUNCEMENTS and bool(post.title)
    deliveries = [
        Delivery(
            post=post,
            reader=reader,
            read=reader == post.writer or (not announced and is_muted(post, reader, named=user in named)),
            mentioned=user in named and reader != post.writer and f"voice:{post.sender}" not in reader.mutes,
            mailed=announced,
        )
        for user, reader in participants(post.thread.campaign, users).items()
    ]
    Delivery.objects.bulk_create(each for each in deliveries if not (each.read and post.thread.is_public))
    if announced or post.thread.kind == Kind.LETTERS:
        notify(post, [each.reader for each in deliveries if not each.read])


def is_muted(post: Post, reader: Participant, *, named: bool) -> bool:
    """A mention is heard in a muted room or thread, but not from a muted voice."""
    places = () if named else (f"room:{post.thread.room}", f"thread:{post.thread.key}")
    return any(each in reader.mutes for each in (f"voice:{post.sender}", *places))


def notify(post: Post, readers: list[Participant]) -> None:
    """A letter's notice shows on a locked screen, so it holds none of its words."""
    thread = post.thread
    if thread.kind == Kind.LETTERS:
        about, subject, body = "letter", f"a letter from {post.signature}", ""
    else:
        about, subject, body = "announcement", post.title, post.text
    page = f"talk/threads/{thread.key}/"
    queue(notice(thread.campaign, f"{about}:{post.pk}", each.user_id, subject, body, page) for each in readers)
