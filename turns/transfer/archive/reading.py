"""An export, checked from end to end before the database is touched."""

from collections.abc import Iterable, Mapping
from typing import Annotated, Any, NamedTuple

import msgspec
from msgspec import Meta, Struct

from arcadia.campaigns.models import Role
from arcadia.engine import snapshot
from arcadia.engine.snapshot import Snapshot
from arcadia.engine.upgrades import EXPORTS, FIRST_RELEASE, RELEASE, SNAPSHOTS, Upgrades, numbered
from characters.models import Character
from turns.lifecycle.inputs import Instructions, pack
from turns.transfer.archive import worlds
from turns.transfer.archive.columns import NO_NUL, DamageError, reading
from turns.transfer.archive.parts import CAMPAIGN, OF_A_MONTH, OF_THE_CAMPAIGN, RECORD, TURN, Part
from turns.transfer.archive.talk.checking import checked
from turns.transfer.archive.talk.records import Talk
from turns.transfer.archive.text import Plain
from turns.transfer.files import MEGABYTE, MovingError

MOST_SEATS = 20_000
#: Each month stores every table, however few the file repeats.
LARGEST_TABLES = MEGABYTE // 2

Rows = dict[str, list[Plain]]


class Seat(Struct, forbid_unknown_fields=True):
    """Someone who had a place in the campaign. It names no account, here or anywhere."""

    name: Annotated[str, Meta(max_length=150, pattern=NO_NUL)]
    email: Annotated[str, Meta(max_length=254, pattern=r"\A([^\s\x00@,;<>]+@[^\s\x00@,;<>]+)?\Z")] = ""
    role: Role = Role.PLAYER
    characters: list[str] = []
    #: The entries that he could read, by their places in the log, from 1.
    log: list[int] = []
    #: The key of his part in the talk.
    participant: str = ""


class Head(Struct):
    campaign: Plain
    world: Plain
    seats: Annotated[list[Seat], Meta(max_length=MOST_SEATS)] = []
    format: int = 0
    release: str = ""


class Stamp(Struct):
    release: Annotated[str, Meta(max_length=40, pattern=NO_NUL)] = ""


class WrittenRecord(Struct, forbid_unknown_fields=True):
    result: Plain
    instructions: Plain
    tables: dict[str, Plain | None]
    world: Plain


class WrittenMonth(Struct):
    number: int
    turn: Plain
    record: WrittenRecord | None = None


class Chapter(NamedTuple):
    """One turn and what belongs to it, as columns."""

    turn: Plain
    record: Plain | None
    rows: Rows


def check_release(release: str) -> None:
    """A release that differs only in its last number stores nothing new."""
    if numbered(release)[:2] > numbered(RELEASE)[:2]:
        raise MovingError(f"The export is from release {release}, newer than this one, {RELEASE}. Upgrade Arcadia.")


class Archive:
    def __init__(self, written: Plain, months: Iterable[Plain]) -> None:
        with reading(""):
            self.release = msgspec.convert(written, Stamp).release or FIRST_RELEASE
            check_release(self.release)
            written = self.upgraded(written, EXPORTS, "")
            head = msgspec.convert(written, Head)
        self.seats = head.seats
        self.campaign = CAMPAIGN.read(head.campaign, "campaign")
        self.world: Snapshot = self.snapshot_of(head.world, "world")
        self.men = worlds.keys_of(self.world, Character)
        self.rows = self.rows_in(written, OF_THE_CAMPAIGN, "", beside=[Head, Talk])
        self._tables: Plain = {}
        self.months = [self.month(month, at) for at, month in enumerate(months)]
        self.talk = checked(written, self.men, len(self.months))

    def upgraded(self, written: Plain, upgrades: Upgrades, place: str) -> Plain:
        try:
            return upgrades.applied(written, self.release)
        except (AttributeError, LookupError, TypeError, ValueError):  # Nothing has yet checked its shape.
            raise DamageError(place, f"It is not as release {self.release} wrote it") from None

    def snapshot_of(self, world: Plain, place: str) -> Snapshot:
        return worlds.snapshot_of(self.upgraded(world, SNAPSHOTS, place), place)

    def month(self, written: Plain, at: int) -> Chapter:
        place = f"months[{at}]"
        [written] = self.upgraded({"months": [written]}, EXPORTS, place)["months"]
        with reading(place):
            month = msgspec.convert(written, WrittenMonth)
        if month.number != at + 1:
            raise DamageError(place, f"Its number should be {at + 1}: a month is missing or out of order")
        record = self.record(month.record, f"{place}.record") if month.record else None
        rows = self.rows_in(written, OF_A_MONTH, place, beside=[WrittenMonth])
        return Chapter(TURN.read(month.turn, f"{place}.turn"), record, rows)

    def record(self, record: WrittenRecord, place: str) -> Plain:
        self._tables = {topic: table for topic, table in (self._tables | record.tables).items() if table is not None}
        with reading(f"{place}.instructions"):
            if len(msgspec.json.encode(self._tables)) > LARGEST_TABLES:
                raise ValueError("Its tables are too large")
            text = msgspec.json.encode(record.instructions | {"tables": self._tables})
            instructions = msgspec.json.decode(text, type=Instructions)
        before = snapshot.pack(self.snapshot_of(record.world, f"{place}.world"))
        columns = RECORD.read(record.result, f"{place}.result")
        return columns | {"before": before, "instructions": pack(instructions), "outcome": b""}

    def rows_in(self, written: Plain, parts: Mapping[str, Part], place: str, beside: list[type[Struct]]) -> Rows:
        if unknown := written.keys() - parts.keys() - {name for each in beside for name in each.__struct_fields__}:
            raise DamageError(place, f"This release knows nothing of “{min(unknown)}”")
        rows = {}
        for name, part in parts.items():
            with reading(f"{place}.{name}"):
                listed = msgspec.convert(written.get(name, []), list[Any])
            rows[name] = [part.read(row, f"{place}.{name}[{at}]", self.men) for at, row in enumerate(listed)]
        return rows
