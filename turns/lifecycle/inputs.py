"""Everything that a month is resolved from."""

from hashlib import blake2b
from typing import Any, NamedTuple, TypeVar

import msgspec
from isal import isal_zlib

from arcadia.engine import snapshot, store
from arcadia.engine.calendar import Date
from arcadia.engine.dice import Dice
from arcadia.engine.layout import layout
from arcadia.engine.old_tables import recorded_tables
from arcadia.engine.snapshot import Snapshot
from arcadia.engine.tables import Tables
from arcadia.engine.upgrades import SHEETS
from arcadia.engine.world import World
from characters.models import Character
from characters.month import Month
from characters.sheet import Sheet
from turns.gazette.press.column import awards_for
from turns.gazette.writing.book import Overlay
from turns.gazette.writing.overlays import overlays_of
from turns.lifecycle.overruling import rulings_for
from turns.models import Record, Turn
from turns.rules import sheets
from turns.rules.rulings import Rulings, Unsigned
from turns.sheet.repeating import habits_of_the_silent, standing_in

T = TypeVar("T")
CHARACTERS = Character._meta.label_lower


def pack(value: Any) -> bytes:
    return isal_zlib.compress(snapshot.encode(value), level=1)


def unpack(packed: bytes | memoryview, shape: type[T]) -> T:
    return msgspec.json.decode(isal_zlib.decompress(packed), type=shape)


class Instructions(msgspec.Struct):
    #: Each sheet as JSON, by character key. A character with none is absent.
    sheets: dict[str, msgspec.Raw]
    #: Every figure in force.
    tables: dict[str, dict[str, Any]]
    rulings: Rulings
    #: The SP that the GM gives for this month's signed press, by the author's key.
    awards: dict[str, int] = {}
    #: For those who are absent, what carries over from their last sheets.
    habits: dict[str, msgspec.Raw] = {}
    #: The GM's wordings for the gazette, by topic.
    phrasings: dict[str, Overlay] = {}


class Inputs(NamedTuple):
    date: Date
    before: Snapshot
    instructions: Instructions
    seed: str
    secret_seed: str

    def fingerprint(self, digest: str = "") -> str:
        """`digest` is the world's, if that is known."""
        whole = (digest or snapshot.digest(self.before), self.instructions, self.seed, self.secret_seed)
        return blake2b(snapshot.encode(whole), digest_size=16).hexdigest()

    def month(self) -> Month:
        """The month, ready to be resolved."""
        rulings = self.instructions.rulings
        dice = Dice(self.seed, self.secret_seed, rulings.dice, rulings.decisions)
        written, habits = read_sheets(self.instructions.sheets), read_sheets(self.instructions.habits)
        tables = Tables.whole(self.instructions.tables)
        world, awards = World(self.before), self.instructions.awards
        return Month(
            self.date,
            world,
            tables,
            dice,
            written,
            rulings.judgements,
            effects=rulings.effects,
            awards=awards,
            habits=habits,
        )


def read_sheets(documents: dict[str, msgspec.Raw]) -> dict[str, Sheet]:
    return {key: sheets.loads(bytes(each).decode()) for key, each in documents.items()}


def world_before(turn: Turn) -> Snapshot:
    """A character rolled since the month closed has no part in it."""
    world, arrived = store.read(turn.campaign_id), layout(Character).names.index("arrived")
    return world | {CHARACTERS: [row for row in world[CHARACTERS] if row[arrived] <= turn.month]}


def gather(turn: Turn, world: Snapshot | None = None) -> Inputs:
    """The inputs as they stand now. The world is read unless it is given."""
    before = world or world_before(turn)
    by_id = standing_in(turn) | dict(turn.orders.values_list("character", "document"))
    documents = {character.partition(".")[2]: document for character, document in by_id.items()}
    rulings, (signed, unsigned) = rulings_for(turn), awards_for(turn)
    rulings.effects += [Unsigned(man=key, reason="", status=status) for key, status in unsigned.items()]
    instructions = Instructions(
        sheets={row[0]: msgspec.Raw(documents[row[0]]) for row in before[CHARACTERS] if row[0] in documents},
        tables=Tables.under(turn.campaign.house_rules).derived(Tables.documents),
        rulings=rulings,
        awards=signed,
        habits=habits_for(turn),
        phrasings=overlays_of(turn.campaign_id),
    )
    return Inputs(turn.month, before, instructions, turn.seed, turn.secret_seed)


def habits_for(turn: Turn) -> dict[str, msgspec.Raw]:
    """A replay has those that the month had, whoever has left or changed hands since."""
    if hasattr(turn, "replay_of") and (record := Record.objects.filter(turn=turn.replay_of.turn_id).first()):
        return instructions_of(record).habits
    return {key: msgspec.Raw(document) for key, document in habits_of_the_silent(turn).items()}


def recorded(record: Record) -> Inputs:
    """The inputs that the month was last resolved from."""
    turn, before = record.turn, snapshot.unpack(bytes(record.before))
    return Inputs(turn.month, before, instructions_of(record), turn.seed, turn.secret_seed)


def instructions_of(record: Record) -> Instructions:
    """In today's terms, whichever release wrote them."""
    stored, release = unpack(record.instructions, Instructions), record.release
    stored.tables = recorded_tables(stored.tables, release)
    if SHEETS.since(release):
        for documents in (stored.sheets, stored.habits):
            documents |= {key: msgspec.Raw(upgraded_sheet(bytes(each), release)) for key, each in documents.items()}
    return stored


def upgraded_sheet(document: str | bytes, release: str) -> str:
    return msgspec.json.encode(SHEETS.applied(msgspec.json.decode(document), release)).decode()
