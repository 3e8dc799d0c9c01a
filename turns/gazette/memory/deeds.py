"""The paper's memory is made from public facts alone, and does not grow with the campaign's age."""

from collections import Counter, defaultdict
from collections.abc import Collection, Container, Iterable, Iterator, Reversible, Sequence
from functools import cache, cached_property, lru_cache
from itertools import product
from typing import Any

from msgspec import Struct, structs

from arcadia.engine.calendar import Date
from arcadia.engine.events import all_events
from arcadia.engine.facts import Fact, disclosure
from turns.gazette.kinds import DECIDED, HABITS, HOSTING, MILESTONES, RECORDS, REMEMBERED
from turns.models.edition import Edition

DEEDS_A_MAN = 20
#: A milestone of this weight is kept however much he has done since.
NEVER_FORGOTTEN = 45
#: Months for which a dropped habit is remembered: for each time that he did it, and at most.
A_HABITS_LEASE, HABITS_LAST = 3, 12
#: And a deed that concerns nobody living.
OTHERS_LAST = 13
NUMBERS_REMEMBERED = 24
#: With more men than this, who dined with whom is remembered only where a player's character was at the table.
A_CITY = 200
#: Deeds that differ in one of these values are not the same thing done again.
PARTICULARS = ("office", "field", "title", "regiment")


class Deed(Struct, frozen=True, array_like=True, gc=False):
    """Something that was done once, or several times by the same people. Its values are those of the last time."""

    #: The same each time that it is done.
    identity: str
    kind: str
    #: By role: a character's key, or the name of a lady or a thing.
    who: dict[str, str]
    values: dict[str, Any]
    month: int
    #: The month of the first time.
    since: int
    times: int = 1
    #: For how many months running it had then been done.
    run: int = 1
    #: The id of the story that told of it.
    story: str = ""

    @property
    def date(self) -> Date:
        return Date(self.month)

    @property
    def standing(self) -> int:
        """How much it counts in a man's life."""
        return MILESTONES.get(self.kind, 0)


class Memory(Struct, omit_defaults=True):
    #: The first month that it knows, how many it knows, and how many men there were at first.
    began: int = 0
    months: int = 0
    founders: int = 0
    #: Earliest first.
    deeds: list[Deed] = []
    #: The characters in them, by key.
    names: dict[str, str] = {}
    #: How often each kind of event has been printed.
    seen: dict[str, int] = {}
    #: Duels won running or, below zero, lost.
    streaks: dict[str, int] = {}
    records: dict[str, Deed] = {}
    #: The fingerprints of what each number said, the latest first.
    printed: list[str] = []

    def after(self, date: Date, facts: Sequence[Fact], edition: Edition) -> "Memory":
        """With one more published month."""
        past, living = Past(self, date), {man.key for man in edition.standings}
        told_in = {number: story.id for story in edition.stories() for number in story.facts}
        for fact in facts:
            if (
                len(living) <= A_CITY
                or fact.kind not in HOSTING
                or any(each.key in edition.moments for each in fact.everyone())
            ):
                past.note(fact, told_in.get(fact.number, ""))
        deeds = worth_keeping(past.deeds.values(), living, int(date))
        named = {key for deed in (*deeds, *past.records.values()) for key in deed.who.values()}
        return Memory(
            began=self.began or int(date),
            months=self.months + 1,
            founders=self.founders if self.months else len(living),
            deeds=deeds,
            names={key: name for key, name in past.names.items() if key in named},
            seen=dict(past.seen),
            streaks={key: run for key, run in past.streaks.items() if key in living},
            records=past.records,
            printed=[" ".join(edition.phrases), *self.printed][:NUMBERS_REMEMBERED],
        )


def worth_keeping(deeds: Reversible[Deed], living: Container[str], now: int) -> list[Deed]:
    """Each living man's latest, and the greatest of his earlier ones. A habit is forgotten unless it is kept up."""
    kept, counts = [], dict[str, int]()
    for deed in reversed(deeds):
        age = now - deed.month
        if deed.kind in HABITS and age >= min(HABITS_LAST, A_HABITS_LEASE * deed.times):
            continue
        is_mourned, has_room = True, False
        for key in deed.who.values():
            if key in living:
                counts[key] = count = counts.get(key, 0) + 1
                is_mourned, has_room = False, has_room or count <= DEEDS_A_MAN
        if age < OTHERS_LAST if is_mourned else has_room or deed.standing >= NEVER_FORGOTTEN:
            kept.append(deed)
    return kept[::-1]


@cache
def roles_of(kind: str) -> list[str]:
    """In the event's order, whatever order a stored fact has them in. Who was beaten in a contest is not kept."""
    return [role for role in disclosure(all_events()[kind]).roles if role not in ("placed", "unplaced")]


def deeds_in(fact: Fact, story: str, month: int) -> Iterator[Deed]:
    """A role that several fill makes a deed for each."""
    kind, cast = fact.kind, fact.people | fact.things
    roles = [role for role in roles_of(kind) if role in cast]
    values = {name: fact.values[name] for name in REMEMBERED[kind] if name in fact.values}
    stem = " ".join([kind, *(str(values[name]) for name in PARTICULARS if name in values)]) if values else kind
    for who in product(
        *([each.key if each.kind == "character" else each.name for each in cast[role]] for role in roles)
    ):
        yield Deed(" ".join((stem, *who)), kind, dict(zip(roles, who, strict=True)), values, month, month, story=story)


class Past:
    """A memory that can be asked questions, and told of more."""

    def __init__(self, memory: Memory, now: Date) -> None:
        self.memory, self.now = memory, now
        self.names, self.streaks, self.records = dict(memory.names), dict(memory.streaks), dict(memory.records)
        self.seen = Counter(memory.seen)
        self.deeds = {deed.identity: deed for deed in memory.deeds}

    @cached_property
    def _index(self) -> dict[str, dict[str, Deed]]:
        """By each of its people, and by its kind."""
        index: dict[str, dict[str, Deed]] = defaultdict(dict)
        for identity, deed in self.deeds.items():
            index[deed.kind][identity] = deed
            for each in deed.who.values():
                index[each][identity] = deed
        return index

    def find(self, kinds: str | Iterable[str], *, within: int | None = None, **who: str) -> list[Deed]:
        """Those of these kinds with these people in these roles, earliest first. `within` is a number of months."""
        wanted = (kinds,) if isinstance(kinds, str) else tuple(kinds)
        shelves, since, roles = (
            list(who.values())[:1] or wanted,
            0 if within is None else self.now - within,
            who.items(),
        )
        found = [
            deed
            for shelf in shelves
            for deed in self._index.get(shelf, {}).values()
            if deed.kind in wanted and deed.month >= since and roles <= deed.who.items()
        ]
        return found if len(shelves) == 1 else sorted(found, key=lambda deed: deed.month)

    def of(self, key: str) -> list[Deed]:
        """All that a man had a part in, earliest first."""
        return list(self._index.get(key, {}).values())

    def last(self, kinds: str | Iterable[str], *, within: int | None = None, **who: str) -> Deed | None:
        found = self.find(kinds, within=within, **who)
        return found[-1] if found else None

    def count(self, kinds: str | Iterable[str], **who: str) -> int:
        return sum(deed.times for deed in self.find(kinds, within=None, **who))

    def between(self, one: str, other: str, kinds: Collection[str], within: int | None = None) -> list[Deed]:
        """Those with both men in them, in whatever roles."""
        return [
            deed
            for deed in self._index.get(one, {}).values()
            if deed.kind in kinds and other in deed.who.values() and (within is None or self.now - deed.month <= within)
        ]

    def note(self, fact: Fact, story: str = "") -> None:
        self.seen[fact.kind] += 1
        if fact.kind not in REMEMBERED:
            return
        for people in fact.people.values():
            for each in people:
                if each.kind == "character":
                    self.names[each.key] = each.name
        for deed in deeds_in(fact, story, month_of(fact.month)):
            before = self.deeds.get(deed.identity)
            self._file(repeated(before, deed) if before else deed)
            if fact.kind in DECIDED:
                winner, loser = deed.who["winner"], deed.who["loser"]
                self.streaks[winner] = max(self.streaks.get(winner, 0), 0) + 1
                self.streaks[loser] = min(self.streaks.get(loser, 0), 0) - 1
            if figure := RECORDS.get(fact.kind):
                held = self.records.get(fact.kind)
                if held is None or deed.values[figure] > held.values[figure]:
                    self.records[fact.kind] = deed

    def _file(self, deed: Deed) -> None:
        """As the latest on each of its shelves. Reading in a month asks no questions, and so has no index."""
        index = vars(self).get("_index")
        for shelf in (
            (self.deeds, *(index[each] for each in (deed.kind, *deed.who.values())))
            if index is not None
            else (self.deeds,)
        ):
            shelf.pop(deed.identity, None)
            shelf[deed.identity] = deed


@lru_cache(maxsize=64)
def month_of(iso: str) -> int:
    return int(Date.parse(iso))


def repeated(before: Deed, again: Deed) -> Deed:
    gap = again.month - before.month
    run = before.run + gap if gap <= 1 else 1
    return structs.replace(again, since=before.since, times=before.times + 1, run=run)
