from collections.abc import Mapping, Sequence
from heapq import merge
from typing import Any

import msgspec

from arcadia.campaigns.models import Campaign
from turns.models import Turn
from turns.models.talk import (
    Ballot,
    Complaint,
    Delivery,
    Kind,
    Participant,
    Post,
    Thread,
)
from turns.talk.letters import key_between
from turns.transfer.archive.talk.records import (
    SAME,
    Mark,
    Talk,
    WrittenParticipant,
    WrittenThread,
    columns,
)


def address_old_letters(talk: Talk, seats: Sequence[Any], names: Mapping[str, str]) -> None:
    """Gives each letter that has no thread one, and the seats of its two men as its writer and readers."""
    threads = {each.key for each in talk.threads}
    seat_of = {man: seat for seat in seats for man in seat.characters}

    def participant(man: str) -> str | None:
        if (seat := seat_of.get(man)) and not seat.participant:
            seat.participant = Participant().key
            talk.participants.append(WrittenParticipant(key=seat.participant))
        return seat.participant if seat else None

    for letter in (each for each in talk.letters if not each.thread and each.to):
        ends = (letter.sender, letter.to or "")
        letter.thread, letter.name = key_between(*ends), names[letter.sender]
        if letter.thread not in threads:
            threads.add(letter.thread)
            parties = {man: names[man] for man in ends}
            talk.threads.append(WrittenThread(key=letter.thread, kind=Kind.LETTERS, parties=parties))
        letter.writer, reader = map(participant, ends)
        marks: dict[str | None, list[Mark]] = {reader: ["read"] if letter.read else ["mailed"], letter.writer: ["read"]}
        letter.readers = {key: each for key, each in marks.items() if key}


def install_talk(talk: Talk, campaign: Campaign, turns: Mapping[int, Turn]) -> None:
    def made(model: Any, records: Sequence[Any]) -> dict[str, Any]:
        rows = [model(campaign=campaign, **msgspec.structs.asdict(each)) for each in records]
        return {row.key: row for row in model.objects.bulk_create(rows)}

    people, threads = made(Participant, talk.participants), made(Thread, talk.threads)
    records = list(merge(talk.letters, talk.posts, key=lambda each: each.sent_at))
    posts = [
        Post(
            **columns(each, SAME),
            thread=threads[each.thread or ""],
            turn=turns.get(each.turn or 0),
            writer=people.get(each.writer or ""),
        )
        for each in records
    ]
    for post in posts:
        post.index()
    pairs = list(zip(Post.objects.bulk_create(posts), records, strict=True))
    Delivery.objects.bulk_create(
        Delivery(post=post, reader=people[key], **dict.fromkeys(marks, True))
        for post, each in pairs
        for key, marks in each.readers.items()
    )
    Ballot.objects.bulk_create(
        Ballot(post=post, voter=people[key], choice=choice)
        for post, each in pairs
        for key, choice in each.ballots.items()
    )
    Complaint.objects.bulk_create(
        Complaint(post=post, by=people[key], reason=complaint.reason, text=complaint.text)
        for post, each in pairs
        for key, complaint in each.complaints.items()
    )
