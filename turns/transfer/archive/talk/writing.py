from collections import defaultdict
from collections.abc import Iterator, Mapping
from datetime import datetime

import msgspec
from django.db.models import QuerySet

from arcadia.campaigns.models import Campaign
from turns.models.talk import (
    PUBLIC,
    Ballot,
    Complaint,
    Delivery,
    Kind,
    Post,
)
from turns.transfer.archive.talk.records import (
    MARKS,
    SAME,
    Talk,
    WrittenComplaint,
    WrittenParticipant,
    WrittenPost,
    WrittenThread,
    columns,
)
from turns.transfer.archive.text import Plain


def written_talk(campaign: Campaign, numbers: Mapping[int, int], *, private: bool) -> Plain:
    """Without `private`, it holds no more than a GM can read: nor who has read or muted what."""
    posts = Post.objects.filter(thread__campaign=campaign)
    if not private:
        posts = posts.filter(thread__kind__in=PUBLIC) | posts.filter(for_gm=True)
    records = list(written_posts(posts, numbers, private=private))
    threads = campaign.threads.filter(key__in=posts.values("thread__key")).order_by("pk")
    talk = Talk(
        [
            WrittenParticipant(key=each.key, silenced_until=each.silenced_until, mutes=each.mutes if private else {})
            for each in campaign.participants.order_by("pk")
        ],
        [WrittenThread(**columns(each, WrittenThread.__struct_fields__)) for each in threads],
        letters=[each for each in records if each.to],
        posts=[each for each in records if not each.to],
    )
    found: Plain = msgspec.to_builtins(talk, builtin_types=[datetime], enc_hook=lambda month: month.iso)
    for row in (row for rows in found.values() for row in rows):
        row |= {name: value.isoformat() for name, value in row.items() if isinstance(value, datetime)}
    return found


def written_posts(posts: QuerySet[Post], numbers: Mapping[int, int], *, private: bool) -> Iterator[WrittenPost]:
    readers, ballots, complaints = (defaultdict[int, Plain](dict) for _ in range(3))
    deliveries = Delivery.objects.filter(post__in=posts if private else posts.exclude(thread__kind__in=PUBLIC))
    for post, key, *marks in deliveries.order_by("pk").values_list("post", "reader__key", *MARKS):
        readers[post][key] = [mark for mark, on in zip(MARKS, marks, strict=True) if on] if private else ["read"]
    for post, key, choice in (
        Ballot.objects.filter(post__in=posts).order_by("pk").values_list("post", "voter__key", "choice")
    ):
        ballots[post][key] = choice
    for each in Complaint.objects.filter(post__in=posts).select_related("by").order_by("pk"):
        complaints[each.post_id][each.by.key] = WrittenComplaint(reason=each.reason, text=each.text)
    for row in posts.select_related("thread", "writer").defer("words").order_by("pk"):
        record = WrittenPost(
            **columns(row, SAME),
            thread=row.thread.key,
            turn=numbers[row.turn_id] if row.turn_id else None,
            writer=row.writer.key if row.writer else None,
            readers=readers[row.pk],
            ballots=ballots[row.pk],
            complaints=complaints[row.pk],
        )
        if row.thread.kind == Kind.LETTERS:
            record.to, record.read = row.to, all("read" in marks for marks in record.readers.values())
        yield record
