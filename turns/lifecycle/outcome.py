"""A resolved month, as it waits beside its turn to be published."""

from typing import NamedTuple

import msgspec
from isal import isal_zlib

from arcadia.engine import snapshot
from arcadia.engine.dice import Roll
from arcadia.engine.events import Entry
from arcadia.engine.facts import Facts
from arcadia.engine.snapshot import Snapshot
from characters.month import Filed
from characters.postbag import Postbag, Written
from turns.gazette.composing import compose
from turns.gazette.memory.deeds import Memory
from turns.lifecycle.inputs import Inputs
from turns.models.edition import Edition
from turns.models.fields import packed
from turns.resolver import resolve


class Account(NamedTuple):
    """What becomes a character's `Report`."""

    social_level: int
    status: int
    cash: int
    document: str
    facts: str = ""

    def entries(self) -> list[Entry]:
        return msgspec.json.decode(self.document, type=list[Entry])

    def as_stored(self) -> tuple[int, int, int, bytes, bytes]:
        return self.social_level, self.status, self.cash, packed(self.document), packed(self.facts)


class Outcome(msgspec.Struct):
    after: bytes
    digest: str
    accounts: dict[str, Account]
    edition: Edition
    exhibits: list[Filed]
    carried_out: dict[str, int]
    #: JSON lists of `Roll`: those behind the gazette's stories, and every one.
    public_rolls: str
    all_rolls: str
    #: A JSON list of `Fact`; empty if the month was resolved by 1.0.0.
    public_facts: str = ""
    letters: list[Written] = []
    #: For each of the public rolls, the number of the fact that it led to.
    facts_of_rolls: list[int] = []

    def rolls(self) -> list[Roll]:
        return msgspec.json.decode(self.all_rolls, type=list[Roll])

    def pack(self) -> bytes:
        return isal_zlib.compress(msgspec.msgpack.encode(self), level=1)

    @staticmethod
    def unpack(packed: bytes | memoryview) -> "Outcome":
        return msgspec.msgpack.decode(isal_zlib.decompress(packed), type=Outcome)


class Resolved(NamedTuple):
    """What the worker that resolved a month still has in hand, and need not store if it publishes at once."""

    #: The campaign's, from before its world was read.
    revision: str
    inputs: Inputs
    outcome: Outcome
    #: The world that the outcome has packed.
    after: Snapshot


def outcome_of(inputs: Inputs, memory: Memory | None = None) -> Outcome:
    """`memory` is the gazette's, of the months before. It changes nothing but the gazette."""
    return outcome_and_world(inputs, memory)[0]


def outcome_and_world(inputs: Inputs, memory: Memory | None) -> tuple[Outcome, Snapshot]:
    month = inputs.month()
    cast = list(month.living.values())
    levels_before = {man.key: man.social_level for man in cast}
    chronicle = resolve(month).chronicle
    world = month.world.snapshot()
    after, digest = snapshot.pack_and_digest(world)
    facts = Facts(month.date, chronicle.happenings)
    outcome = Outcome(
        after=after,
        digest=digest,
        accounts={
            man.key: Account(
                man.social_level,
                man.status,
                man.cash,
                as_json(chronicle.entries.pop(man.key, [])),
                facts.told_to(man.key),
            )
            for man in cast
        },
        edition=compose(month, levels_before, facts.public, memory, inputs.instructions.phrasings),
        exhibits=month.exhibits,
        carried_out=dict(month.carried_out),
        public_rolls=as_json([bare(roll) for news in chronicle.news for roll in news.rolls]),
        all_rolls=as_json(chronicle.rolls),
        public_facts=as_json(facts.public),
        letters=list(month.state(Postbag)),
        facts_of_rolls=[number for number, news in enumerate(chronicle.news) for _ in news.rolls],
    )
    month.world.discard()
    return outcome, world


def bare(roll: Roll) -> Roll:
    """What the dice showed, without the target and modifiers, which would betray gifts, favours and abilities."""
    return Roll(roll.key, roll.purpose, roll.dice, roll.faces, roll.natural, ruled=roll.ruled)


def as_json(value: object) -> str:
    return snapshot.encode(value).decode()
