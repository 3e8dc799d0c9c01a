"""Keeps the petitions that other players can see in step with the sheet that sends them."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

import msgspec
from django.db.models import Q

from characters.petitions import Petition
from turns.models import SentPetition, Turn
from turns.sheet.hearing import hear
from turns.sheet.solo import Disclosure, Received


class Delivery(NamedTuple):
    #: All that his sheet now sends, and those of them that nobody had seen before.
    standing: list[SentPetition]
    new: list[SentPetition]


class Post(NamedTuple):
    sent: list[SentPetition]
    received: list[SentPetition]


def post_of(turn: Turn, man_id: str) -> Post:
    found = SentPetition.objects.filter(Q(sender=man_id) | Q(to=man_id), turn=turn)
    return Post([each for each in found if each.sender_id == man_id], [each for each in found if each.to_id == man_id])


def as_received(rows: Iterable[SentPetition]) -> list[Received]:
    return [
        Received(row.sender_id.partition(".")[2], row.key, msgspec.convert(row.disclosure, Disclosure), row.late)
        for row in sorted(rows, key=lambda row: (row.sender_id, row.key))
    ]


def as_sent(turn: Turn, sender_id: str, petition: Petition, *, late: bool = False) -> SentPetition:
    return SentPetition(
        turn=turn,
        sender_id=sender_id,
        to_id=petition.to.pk,
        key=petition.key,
        policy=petition.policy.key,
        text=petition.text,
        answers=list(petition.answers.items()),
        disclosure=msgspec.to_builtins(Disclosure.of(petition)),
        late=late,
    )


def address(petition: Petition | SentPetition) -> str:
    to = petition.to.key if isinstance(petition, Petition) else petition.to_id.partition(".")[2]
    return f"{to} {petition.key}"


def deliver(
    turn: Turn,
    sender_id: str,
    petitions: Iterable[Petition],
    before: Sequence[SentPetition],
    in_time: Sequence[str] | None = None,
) -> Delivery:
    """Once petitions have closed, `in_time` holds the addresses of the only ones that are not late."""
    old = {address(row): row for row in before}
    wanted = {address(each): each for each in petitions if each.to.pk != sender_id}
    if withdrawn := [row for name, row in old.items() if name not in wanted]:
        SentPetition.objects.filter(pk__in=[row.pk for row in withdrawn]).delete()
    kept, changed = [], []
    for name, row in old.items():
        if petition := wanted.get(name):
            # An extension can open petitions again.
            now = as_sent(turn, sender_id, petition, late=row.late and in_time is not None)
            if (row.text, row.disclosure, row.late) != (now.text, now.disclosure, now.late):
                row.text, row.disclosure, row.late = now.text, now.disclosure, now.late
                row.save(update_fields=["text", "disclosure", "late"])
                changed.append(row)
            kept.append(row)
    new = SentPetition.objects.bulk_create(
        as_sent(turn, sender_id, petition, late=in_time is not None and name not in in_time)
        for name, petition in wanted.items()
        if name not in old
    )
    rivals = {each.to.pk for each in wanted.values() if each.to.temperament} | {
        row.to_id for row in before if row.reply
    }
    if turn.rivals_briefed and (disturbed := rivals & {row.to_id for row in (*new, *changed, *withdrawn)}):
        hear(turn, *([row for row in rows if row.to_id in disturbed] for rows in (kept + new, withdrawn)))
    return Delivery(kept + new, new)
