"""A month's facts on the editor's table: whom each concerns, what it follows from, and how much it matters."""

from collections import defaultdict
from collections.abc import Collection, Iterable, Sequence
from dataclasses import dataclass, field
from functools import cache
from hashlib import blake2b
from typing import Any

from msgspec import Struct

from arcadia.engine.events import Event, worded
from arcadia.engine.facts import Fact, disclosure
from turns.gazette import kinds
from turns.gazette.memory.deeds import A_CITY, Memory, Past
from turns.gazette.threads import Thread, threads_of
from turns.gazette.threads.pattern import Occasion
from turns.gazette.town import Town
from turns.gazette.writing.wordings import Fields
from turns.gazette.writing.words import Person

FOR_A_PLAYER = 12
#: By how often a kind of event has been printed, in times a year: what its rarity adds to its weight.
RARITY = ((0.5, 12), (1.5, 7), (4, 2), (8, -3))
COMMONPLACE = -8
MONTHS_TO_JUDGE_BY = 4
CHANGES_OF_HEART = frozenset({*kinds.COURTSHIPS, *kinds.PARTINGS, "Married", "CarriedOff", "LadyRescued", "LadyKilled"})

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


class Where(Struct, frozen=True):
    column: str
    place: str


@dataclass(eq=False, slots=True)
class Item:
    event: Event
    fact: Fact
    #: The fact's, which every sorting of the news asks for.
    kind: str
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
    #: A later fact has put it out of date, so that it is told in the past tense and without remark.
    overtaken: bool = False
    told: bool = False
    #: The keys of those whom its story names. The others' parts in it are left to the table.
    named: Collection[str] = ()

    @property
    def id(self) -> str:
        return identify(self.event, self.fact)

    @property
    def number(self) -> int:
        return self.fact.number

    @property
    def man(self) -> Person | None:
        return self.men[0] if self.men else None

    @property
    def gist(self) -> str:
        return " ".join([self.kind, *(man.key for man in self.men)])

    @property
    def tone(self) -> str:
        return "" if self.undoes else "good" if self.kind in kinds.GOOD else "bad" if self.kind in kinds.BAD else ""

    def deed_of(self, man: Person) -> str:
        """The topic that says what he did in it, or what was done to him."""
        return deed_topic(self.subject, self.fields, man, self.fact.people)


def deed_topic(subject: str, fields: Fields, man: Person, roles: Iterable[str]) -> str:
    """`deed` for the first of its people, and `deed_ROLE` for any other."""
    for place, role in enumerate(roles):
        held = fields[role]
        if held is man or (isinstance(held, list) and man in held):
            return f"{subject}.deed_{role}" if place else f"{subject}.deed"
    return f"{subject}.deed"


def gather(town: Town, past: Past, events: Iterable[Event], facts: Sequence[Fact]) -> list[Item]:
    """In the order that they happened. `past` is told of each that is not routine."""
    items = []
    for event, fact in zip(events, facts, strict=True):
        where = Where(event.column or ("town" if fact.week else "society"), event.say(event.place))
        fields = town.fields(fact)
        item = Item(event, fact, fact.kind, where, fields, men_in(fact, fields), 0, fact.kind)
        if fact.kind not in kinds.ROUTINE and not is_lost_in_the_crowd(town, item):
            threads = threads_of(Occasion(fact.kind, item.fields, past, town))
            item.threads = [each for each in threads if not each.is_new or fact.kind in kinds.DUELS]
            item.weight = newsworthiness(item, past.memory)
            past.note(fact)
        items.append(item)
    mark_the_overtaken(items)
    return with_reversals_joined(items)


def is_lost_in_the_crowd(town: Town, item: Item) -> bool:
    """In a city, the tables are enough for a rival's change of club or level."""
    return len(town.men) > A_CITY and item.kind in kinds.SMALL_CHANGE and not any(man.player for man in item.men)


def by_man(items: Iterable[Item]) -> dict[Person, list[Item]]:
    parts = defaultdict(list)
    for item in items:
        for man in item.men:
            parts[man].append(item)
    return parts


def identify(event: Event, fact: Fact) -> str:
    """From its public fields alone, for a hash of a secret number would give the number away."""
    known = disclosure(type(event))
    fields = (name for name in event.__struct_fields__ if name in known.roles or name in known.values)
    section = event.column or (f"week-{fact.week}" if fact.week else "society")
    return digest((section, (event.short_key(), *(worded(getattr(event, name)) for name in fields))))


def digest(value: object) -> str:
    return blake2b(repr(value).encode(), digest_size=5).hexdigest()


def men_in(fact: Fact, fields: Fields) -> list[Person]:
    men: list[Person] = []
    for role in (kinds.ABOUT[fact.kind], *fact.people) if fact.kind in kinds.ABOUT else fact.people:
        held = fields[role]
        men += held if isinstance(held, list) else (held,)
    return [man for man in dict.fromkeys(men) if man.key]


def newsworthiness(item: Item, memory: Memory) -> int:
    """An event's own weight, with more for its history, its rarity in this campaign, and a player's part in it."""
    weight = kinds.WEIGHTS.get(item.kind) or item.event.importance()
    if weight and item.kind not in kinds.CONTESTS and memory.months >= MONTHS_TO_JUDGE_BY:
        yearly = 12 * memory.seen.get(item.kind, 0) / memory.months
        weight += min(next((bonus for most, bonus in RARITY if yearly <= most), COMMONPLACE), weight // 2)
    weight += sum(thread.pattern.weight // (at + 1) for at, thread in enumerate(item.threads))
    return max(weight, 0) + FOR_A_PLAYER * any(man.player for man in item.men[:2])


def mark_the_overtaken(items: Sequence[Item]) -> None:
    """Whatever concerns a man who is now dead, or a lady whose heart has changed again."""
    changed: set[object] = set()
    for item in reversed(items):
        lady = item.fields.get("lady")
        is_mourned = item.kind not in kinds.FATAL and not all(man.alive for man in item.men)
        item.overtaken = is_mourned or (isinstance(lady, Person) and lady in changed)
        if item.kind in CHANGES_OF_HEART:
            changed.add(lady)


@cache
def reversals_ending_in(kind: str) -> list[tuple[str, Collection[str]]]:
    return [(name, firsts) for name, firsts, second in REVERSALS if second == kind]


def with_reversals_joined(items: list[Item]) -> list[Item]:
    undone: set[Item] = set()
    earlier: dict[Person, list[Item]] = defaultdict(list)
    for item in items:
        if item.kind in kinds.ROUTINE or not item.men:
            continue
        his = earlier[item.men[0]]
        for name, firsts in reversals_ending_in(item.kind):
            for first in his:
                if first.kind in firsts and first not in undone and not item.undoes:
                    join(name, first, item)
                    undone.add(first)
        won = his[-1] if his and item.kind == "GaveUp" else None
        if won and won.kind == "WonLady" and not won.undoes and won.fields["lady"] is not item.fields["lady"]:
            join("change-of-lady", item, won)
            won.threads += item.threads
            undone.add(item)
        his.append(item)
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
