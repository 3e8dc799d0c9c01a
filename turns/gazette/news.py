"""A month's facts on the editor's table: whom each concerns, what it follows from, and how much it matters."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from hashlib import blake2b
from typing import Any, NamedTuple

from arcadia.engine.events import Event, worded
from arcadia.engine.facts import Fact, disclosure
from turns.gazette import kinds
from turns.gazette.memory.deeds import Memory, Past
from turns.gazette.threads import Thread, threads_of
from turns.gazette.threads.pattern import Occasion
from turns.gazette.town import Town
from turns.gazette.writing.words import Person

FOR_A_PLAYER = 12
#: By how often a kind of event has been printed, in times a year: what its rarity adds to its weight.
RARITY = ((0.5, 12), (1.5, 7), (4, 2), (8, -3))
COMMONPLACE = -8
MONTHS_TO_JUDGE_BY = 4

#: What one month may both do and undo. Each pair is told as one thing, lest the paper seem to contradict itself.
REVERSALS = (
    ("there-and-back", ("Volunteered", "SentToTheFrontier", "Marched"), "frontier.CameHome"),
    ("back-and-away", ("Returned",), "LeftForTheCountry"),
    ("away-and-back", ("LeftForTheCountry",), "Returned"),
    ("in-and-out", ("LockedUp",), "LetOut"),
    ("relapse", ("Recovered",), "FellIll"),
    ("short-illness", ("FellIll",), "Recovered"),
    ("change-of-club", ("LeftClub",), "JoinedClub"),
    ("change-of-office", kinds.LOSSES_OF_OFFICE, "Appointed"),
    ("change-of-office", kinds.LOSSES_OF_OFFICE, "Reappointed"),
    ("brief-office", ("Appointed",), "OfficeLost"),
    ("change-of-lady", ("GaveUp",), "WonLady"),
    ("change-of-house", ("SoldResidence",), "BoughtResidence"),
    ("change-of-regiment", ("Resigned",), "Enlisted"),
    ("down-and-up", ("Fell",), "Rose"),
    ("two-falls", ("Fell",), "Fell"),
)


class Where(NamedTuple):
    column: str
    place: str


@dataclass(eq=False, slots=True)
class Item:
    fact: Fact
    id: str
    where: Where
    fields: dict[str, Any]
    #: The characters in it; first, the one whom it chiefly concerns.
    men: list[Person]
    weight: int
    #: Whose wordings tell it: its event's key, or a reversal's.
    subject: str
    threads: list[Thread] = field(default_factory=list)
    #: The earlier facts that it undoes, which are told with it.
    undoes: list["Item"] = field(default_factory=list)

    @property
    def kind(self) -> str:
        return self.fact.kind

    @property
    def man(self) -> Person | None:
        return self.men[0] if self.men else None

    @property
    def tone(self) -> str:
        return "" if self.undoes else "good" if self.kind in kinds.GOOD else "bad" if self.kind in kinds.BAD else ""


def gather(town: Town, memory: Memory, events: Iterable[Event], facts: Sequence[Fact]) -> list[Item]:
    """In the order that they happened."""
    past, items = Past(memory, town.date), []
    for event, fact in zip(events, facts, strict=True):
        fields = town.fields(fact)
        where = Where(event.column or ("town" if fact.week else "society"), event.say(event.place))
        item = Item(fact, identify(event, fact), where, fields, men_in(town, fact), event.importance(), fact.kind)
        item.threads = threads_of(Occasion(fact.kind, fields, past, town))
        item.weight += newsworthiness(item, memory)
        items.append(item)
        past.note(fact)
    return with_reversals_joined(items)


def identify(event: Event, fact: Fact) -> str:
    """From its public fields alone, for a hash of a secret number would give the number away."""
    known = disclosure(type(event))
    fields = (name for name in event.__struct_fields__ if name in known.roles or name in known.values)
    section = event.column or (f"week-{fact.week}" if fact.week else "society")
    return digest((section, (event.short_key(), *(worded(getattr(event, name)) for name in fields))))


def digest(value: object) -> str:
    return blake2b(repr(value).encode(), digest_size=5).hexdigest()


def men_in(town: Town, fact: Fact) -> list[Person]:
    first = fact.people.get(kinds.ABOUT.get(fact.kind, ""), [])
    return list(
        {each.key: town.person(each) for each in (*first, *fact.everyone()) if each.kind == "character"}.values()
    )


def newsworthiness(item: Item, memory: Memory) -> int:
    """What is added to an event's own weight: for its history, its rarity here, and a player's part in it."""
    added = sum(thread.pattern.weight // (at + 1) for at, thread in enumerate(item.threads))
    if item.weight and memory.months >= MONTHS_TO_JUDGE_BY:
        yearly = 12 * memory.seen.get(item.kind, 0) / memory.months
        added += next((bonus for most, bonus in RARITY if yearly <= most), COMMONPLACE)
    return added + FOR_A_PLAYER * any(man.player for man in item.men[:2])


def with_reversals_joined(items: list[Item]) -> list[Item]:
    undone: set[Item] = set()
    earlier: dict[Person, list[Item]] = defaultdict(list)
    for item in items:
        if item.man is None or item.kind in kinds.ROUTINE:
            continue
        for name, firsts, second in REVERSALS:
            if item.kind != second or item.undoes:
                continue
            for first in earlier[item.man]:
                if first.kind in firsts and first not in undone and not item.undoes:
                    join(name, first, item)
                    undone.add(first)
        earlier[item.man].append(item)
    return [item for item in items if item not in undone]


def join(reversal: str, first: Item, second: Item) -> None:
    shared = [name for name in ("office", "club", "lady", "residence", "regiment", "level") if name in first.fields]
    former = first.fields[shared[0]] if shared else None
    same = bool(shared) and former == second.fields.get(shared[0])
    second.fields |= {"former": former, "same": same, "willingly": first.kind in ("Volunteered", "ResignedOffice")}
    second.subject, second.undoes = f"reversal.{reversal}", [*first.undoes, first]
    second.weight = max(first.weight, second.weight)
    if same or second.kind in ("Rose", "frontier.CameHome"):
        second.threads = []
