"""The paper's memory is made from public facts alone, and does not grow with the campaign's age."""

from collections import Counter, defaultdict
from collections.abc import Collection, Iterable, Iterator, Sequence
from itertools import product
from typing import Any

from msgspec import Struct, structs

from arcadia.engine.calendar import Date
from arcadia.engine.facts import Fact
from turns.gazette.kinds import DECIDED, HABITS, MILESTONES, RECORDS, REMEMBERED
from turns.models.edition import Edition

DEEDS_A_MAN = 24
#: A milestone of this weight is kept however much he has done since.
NEVER_FORGOTTEN = 45
#: Months for which a habit that he has dropped is remembered, and a deed that concerns nobody living.
HABITS_LAST, OTHERS_LAST = 12, 18
NUMBERS_REMEMBERED, LEADS_REMEMBERED = 24, 12
#: Deeds that differ in one of these values are not the same thing done again.
PARTICULARS = ("office", "field", "title", "regiment")


class Deed(Struct, frozen=True, array_like=True, gc=False):
    """Something that was done once, or several times by the same people. Its values are those of the last time."""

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

    @property
    def identity(self) -> tuple[object, ...]:
        return self.kind, *sorted(self.who.items()), *map(self.values.get, PARTICULARS)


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
    #: The kind of event that led each number, and its man; then each number's fingerprints. Both latest first.
    leads: list[tuple[str, str]] = []
    printed: list[str] = []

    def after(self, date: Date, facts: Sequence[Fact], edition: Edition) -> "Memory":
        """With one more published month."""
        past, living = Past(self, date), {man.key for man in edition.standings}
        told_in = {number: story.id for story in edition.stories() for number in story.facts}
        for fact in facts:
            past.note(fact, told_in.get(fact.number, ""))
        deeds = worth_keeping(past.deeds.values(), living, date)
        named = {key for deed in (*deeds, *past.records.values()) for key in deed.who.values()}
        first = edition.lead.facts[:1] if edition.lead else []
        led = [(fact.kind, next((man.key for man in fact.everyone()), "")) for fact in facts if fact.number in first]
        return Memory(
            began=self.began or int(date),
            months=self.months + 1,
            founders=self.founders if self.months else len(living),
            deeds=deeds,
            names={key: name for key, name in past.names.items() if key in named},
            seen=dict(past.seen),
            streaks={key: run for key, run in past.streaks.items() if key in living},
            records=past.records,
            leads=[*led, *self.leads][:LEADS_REMEMBERED],
            printed=[" ".join(edition.phrases), *self.printed][:NUMBERS_REMEMBERED],
        )


def worth_keeping(deeds: Collection[Deed], living: Collection[str], now: Date) -> list[Deed]:
    kept, counts = [], Counter[str]()
    for deed in reversed(list(deeds)):
        men = [key for key in deed.who.values() if key in living]
        lasts = HABITS_LAST if deed.kind in HABITS else None if men else OTHERS_LAST
        has_room = not men or deed.standing >= NEVER_FORGOTTEN or any(counts[key] < DEEDS_A_MAN for key in men)
        if has_room and (lasts is None or now - deed.month < lasts):
            kept.append(deed)
            counts.update(men)
    return kept[::-1]


def deeds_in(fact: Fact, story: str) -> Iterator[Deed]:
    """A role that several fill makes a deed for each."""
    cast = {
        role: [each.key if each.kind == "character" else each.name for each in named]
        for role, named in (fact.people | fact.things).items()
        if role not in ("placed", "unplaced")
    }
    values = {name: fact.values[name] for name in REMEMBERED[fact.kind] if name in fact.values}
    month = int(fact.date)
    for who in product(*cast.values()):
        yield Deed(fact.kind, dict(zip(cast, who, strict=True)), values, month, month, story=story)


class Past:
    """A memory that can be asked questions, and told of more."""

    def __init__(self, memory: Memory, now: Date) -> None:
        self.memory, self.now = memory, now
        self.names, self.streaks, self.records = dict(memory.names), dict(memory.streaks), dict(memory.records)
        self.seen = Counter(memory.seen)
        self.deeds: dict[object, Deed] = {}
        #: By each of its people, and by its kind.
        self._index: dict[str, dict[object, Deed]] = defaultdict(dict)
        for deed in memory.deeds:
            self._file(deed.identity, deed)

    def find(self, kinds: str | Iterable[str], *, within: int | None = None, **who: str) -> list[Deed]:
        """Those of these kinds with these people in these roles, earliest first. `within` is a number of months."""
        wanted = (kinds,) if isinstance(kinds, str) else tuple(kinds)
        shelves = list(who.values())[:1] or wanted
        found = [
            deed
            for shelf in shelves
            for deed in self._index.get(shelf, {}).values()
            if deed.kind in wanted
            and who.items() <= deed.who.items()
            and (within is None or self.now - deed.month <= within)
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
        self.names |= {each.key: each.name for each in fact.everyone() if each.kind == "character"}
        for deed in deeds_in(fact, story):
            identity = deed.identity
            self._file(identity, repeated(self.deeds[identity], deed) if identity in self.deeds else deed)
            if fact.kind in DECIDED:
                winner, loser = deed.who["winner"], deed.who["loser"]
                self.streaks[winner] = max(self.streaks.get(winner, 0), 0) + 1
                self.streaks[loser] = min(self.streaks.get(loser, 0), 0) - 1
            if figure := RECORDS.get(fact.kind):
                held = self.records.get(fact.kind)
                if held is None or deed.values[figure] > held.values[figure]:
                    self.records[fact.kind] = deed

    def _file(self, identity: object, deed: Deed) -> None:
        for shelf in (self.deeds, self._index[deed.kind], *(self._index[each] for each in deed.who.values())):
            shelf.pop(identity, None)
            shelf[identity] = deed


def repeated(before: Deed, again: Deed) -> Deed:
    gap = again.month - before.month
    run = before.run + gap if gap <= 1 else 1
    return structs.replace(again, since=before.since, times=before.times + 1, run=run)
