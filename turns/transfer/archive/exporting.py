"""From the database to an export."""

from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from typing import IO, Any

from django.db import transaction

from arcadia.campaigns.audit import log
from arcadia.campaigns.models import AuditEntry, Campaign
from arcadia.campaigns.scoping import within
from arcadia.engine import snapshot, store
from arcadia.engine.upgrades import RELEASE
from characters.models import Character
from turns.lifecycle.inputs import unpack
from turns.models import Record, Turn
from turns.transfer import claims
from turns.transfer.archive import worlds
from turns.transfer.archive.parts import CAMPAIGN, OF_A_MONTH, OF_THE_CAMPAIGN, RECORD, TURN
from turns.transfer.archive.talk.writing import written_talk
from turns.transfer.archive.text import Plain, as_text
from turns.transfer.files import MovingError


def export(campaign: Campaign, file: IO[bytes], *, private_talk: bool = True) -> None:
    with contents(campaign, private_talk=private_talk) as (head, months):
        file.writelines(as_text(head, months))


def export_openly(campaign: Campaign, file: IO[bytes], gm: object) -> None:
    """The file shows a GM what his desk does not, so every member may see that he has it."""
    export(campaign, file, private_talk=False)
    reason = "The file holds every sheet and the seeds of months to come, but no letter or talk that he cannot read."
    members = campaign.memberships.values_list("user", flat=True)
    log(campaign, gm, "Exported the campaign", campaign, reason=reason, touches=members)


@contextmanager
def contents(campaign: Campaign, *, private_talk: bool) -> Iterator[tuple[Plain, Iterator[Plain]]]:
    """All but the months, and the months. Until the block ends, nothing is published, undone or edited."""
    with transaction.atomic():
        if not campaign.turns.current().select_for_update(no_key=True).order_by().first():
            raise MovingError("A month was being published just then. Try again.")
        Campaign.objects.select_for_update(no_key=True).get(pk=campaign.pk)
        turns = campaign.turns.order_by("pk").values_list("pk", flat=True)
        numbers = {turn: number for number, turn in enumerate(turns, 1)}
        talk = written_talk(campaign, numbers, private=private_talk)
        yield head_of(campaign, numbers) | talk, months_of(numbers)


def head_of(campaign: Campaign, numbers: Mapping[int, int]) -> Plain:
    rows = {
        name: part.write(within(part.model.objects.all(), [campaign.pk]), numbers)
        for name, part in OF_THE_CAMPAIGN.items()
    }
    return {
        "release": RELEASE,
        "campaign": CAMPAIGN.write(Campaign.objects.filter(pk=campaign.pk), numbers)[0],
        "seats": list(seats_of(campaign)),
        # After the rows that name characters, so that one who is rolled meanwhile is in it if they name him.
        "world": worlds.named(store.read(campaign.pk, history=True)),
        **rows,
    }


def seats_of(campaign: Campaign) -> Iterator[Plain]:
    """An account's address is its owner's business: only those that the GM himself gave go with the campaign."""
    numbers = {pk: number for number, pk in enumerate(campaign.audit.order_by("pk").values_list("pk", flat=True), 1)}

    def seat(name: str, email: str, role: str, men: Any, entries: Any, participants: Any) -> Plain:
        told = sorted(numbers[pk] for pk in entries.values_list("pk", flat=True) if pk in numbers)
        own = {"name": name, "email": email, "role": role, "characters": sorted(man.key for man in men), "log": told}
        return own | {"participant": participants.values_list("key", flat=True).first() or ""}

    for member in campaign.memberships.select_related("user").order_by("pk"):
        own = Character.objects.filter(campaign=campaign, player=member.user).only("key")
        entries = AuditEntry.objects.filter(campaign=campaign, touches=member.user)
        yield seat(member.user.username, "", member.role, own, entries, campaign.participants.filter(user=member.user))
    for claim, men in claims.waiting(campaign):
        yield seat(claim.name, claim.email, claim.role, men, claim.log_entries, claim.participants)


def months_of(numbers: Mapping[int, int]) -> Iterator[Plain]:
    figures: Plain = {}
    for turn, number in numbers.items():
        [columns] = TURN.write(Turn.objects.filter(pk=turn), numbers)
        month = {"number": number, "turn": columns, "record": None}
        if columns["state"] not in Turn.UNDER_WAY and Record.objects.filter(turn=turn).exists():
            month["record"], figures = record_of(turn, figures)
        yield month | {
            name: part.write(part.model.objects.filter(turn=turn), numbers) for name, part in OF_A_MONTH.items()
        }


def record_of(turn: int, figures: Plain) -> tuple[Plain, Plain]:
    """The record, with only the tables that are not as in `figures`; and every table as it now stands."""
    found = Record.objects.filter(turn=turn)
    before, packed = found.values_list("before", "instructions").get()
    instructions = unpack(packed, Plain)
    tables = instructions.pop("tables")
    changed = {topic: tables.get(topic) for topic in figures | tables if figures.get(topic) != tables.get(topic)}
    world = worlds.named(snapshot.unpack(bytes(before)))
    return {
        "result": RECORD.write(found, {})[0],
        "instructions": instructions,
        "tables": changed,
        "world": world,
    }, tables
