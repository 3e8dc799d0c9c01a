from collections.abc import Collection
from datetime import datetime

from turns.models.talk import (
    Kind,
)
from turns.talk.letters import key_between
from turns.transfer.archive.columns import YEARS, DamageError, read, reading
from turns.transfer.archive.talk.records import Talk, WrittenPost, WrittenThread
from turns.transfer.archive.text import Plain


def checked(head: Plain, men: Collection[str], months: int) -> Talk:
    with reading(""):
        talk: Talk = read({name: head.get(name, []) for name in Talk.__struct_fields__}, Talk)
    people, threads = {each.key for each in talk.participants}, {each.key: each for each in talk.threads}
    if (len(people), len(threads)) != (len(talk.participants), len(talk.threads)):
        raise DamageError("threads", "Two threads, or two participants, have one key")
    for at, participant in enumerate(talk.participants):
        check_year(participant.silenced_until, f"participants[{at}].silenced_until")
    for at, thread in enumerate(talk.threads):
        if thread.kind == Kind.LETTERS and (len(thread.parties) != 2 or thread.key != key_between(*thread.parties)):
            raise DamageError(f"threads[{at}]", "Letters must be between two voices, under the key that is theirs")
    for part, posts in (("letters", talk.letters), ("posts", talk.posts)):
        for at, post in enumerate(posts):
            place = f"{part}[{at}]"
            check_voices(post, threads.get(post.thread or ""), men, place)
            check_post(post, people, months, place)
    return talk


def check_voices(post: WrittenPost, thread: WrittenThread | None, men: Collection[str], place: str) -> None:
    """A man whom the GM has deleted still has his name on what he said."""
    if thread is None and (post.thread or not post.to or post.to == post.sender):
        raise DamageError(place, "It belongs to no thread of this campaign")
    if thread and thread.kind != Kind.LETTERS:
        return
    for end, key in (("sender", post.sender), ("to", post.to or "")):
        if key not in (thread.parties if thread else men):
            raise DamageError(f"{place}.{end}", f"There is no character “{key}” among those whom it can be between")


def check_post(post: WrittenPost, people: Collection[str], months: int, place: str) -> None:
    check_year(post.sent_at, f"{place}.sent_at")
    check_year(post.edited_at, f"{place}.edited_at")
    if unknown := [
        key for key in (post.writer, *post.readers, *post.ballots, *post.complaints) if key and key not in people
    ]:
        raise DamageError(place, f"There is no participant “{unknown[0]}”")
    if post.turn not in (None, *range(1, months + 1)):
        raise DamageError(place, f"There is no month number {post.turn}")
    if any(choice not in range(len(post.options)) for choice in post.ballots.values()):
        raise DamageError(f"{place}.ballots", "A ballot is for an answer that is not offered")


def check_year(moment: datetime | None, place: str) -> None:
    if moment and moment.year not in YEARS:
        raise DamageError(place, f"The year must be from {YEARS[0]} to {YEARS[-1]}")
