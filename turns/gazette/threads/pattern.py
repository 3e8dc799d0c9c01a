from collections import defaultdict
from collections.abc import Callable, Sequence
from typing import Any, NamedTuple

from django.utils.text import slugify

from turns.gazette.memory.deeds import Deed, Past
from turns.gazette.town import Town
from turns.gazette.writing.words import Person, When
from turns.models.edition import Cutting, Running

#: The titles of threads' pages. Patterns of one series, about the same people, are instalments of one thread.
SERIES = {
    "quarrel": "The quarrel of {}",
    "sword": "The sword of {}",
    "heart": "The heart of {}",
    "fortunes": "The fortunes of {}",
    "wars": "The wars of {}",
    "law": "{} and the law",
    "career": "The career of {}",
    "voyage": "The voyage of {}",
    "roll": "The roll of the {}",
}


class Occasion(NamedTuple):
    """One of this month's facts, with all that came before it."""

    kind: str
    fields: dict[str, Any]
    past: Past
    town: Town

    def key(self, role: str = "man") -> str:
        """How the memory knows whoever fills the role."""
        who = self.fields.get(role)
        return (who.key or who.name) if isinstance(who, Person) else str(who)

    def person(self, key: str) -> Person:
        """A character of earlier days, who may since have died."""
        return self.town.men.get(key) or Person(self.past.names.get(key, key), key, alive=False)

    def when(self, deed: Deed) -> When:
        return When(deed.date, self.town.date)


class Found:
    """What it follows from, and what else its wordings may say."""

    def __init__(self, *follows: Deed, **fields: Any) -> None:
        self.follows, self.fields = follows, fields


Finder = Callable[[Occasion], Found | None]


class Pattern(NamedTuple):
    key: str
    find: Finder
    kinds: Sequence[str]
    #: What it adds to the weight of the fact.
    weight: int
    #: Its series, and then the fields that the thread is about.
    series: Sequence[str]
    #: The fields that it adds to the fact's. `then` is always the month of the last deed that it follows.
    gives: Sequence[str]


class Thread(NamedTuple):
    pattern: Pattern
    fields: dict[str, Any]
    follows: tuple[Deed, ...]
    #: All that it follows from happened this month, and so is told in this number.
    is_new: bool

    def topic(self, use: str) -> str:
        return f"thread.{self.pattern.key}.{use}"

    def cuttings(self) -> list[Cutting]:
        key = running.key if (running := self.running()) else ""
        return [] if self.is_new else [Cutting(deed.date.iso, deed.story, key) for deed in self.follows]

    def running(self) -> Running | None:
        if not self.pattern.series:
            return None
        series, *roles = self.pattern.series
        about = sorted((self.fields[role] for role in roles), key=str)
        keys = (getattr(each, "key", "") or slugify(str(each)) for each in about)
        return Running("-".join([series, *keys]), SERIES[series].format(" and ".join(map(str, about))))


PATTERNS: dict[str, Pattern] = {}
BY_KIND: dict[str, list[Pattern]] = defaultdict(list)


def pattern(*kinds: str, weight: int, series: str = "", gives: str = "") -> Callable[[Finder], Finder]:
    """Looks at each fact of these kinds. Its wordings are under `thread.NAME` in the phrase book."""

    def register(find: Finder) -> Finder:
        PATTERNS[find.__name__] = made = Pattern(find.__name__, find, kinds, weight, series.split(), gives.split())
        for kind in kinds:
            BY_KIND[kind].append(made)
        return find

    return register


def threads_of(now: Occasion) -> list[Thread]:
    """The weightiest first."""
    threads = []
    for each in BY_KIND.get(now.kind, ()):
        if found := each.find(now):
            follows = tuple(sorted(found.follows, key=lambda deed: deed.month))
            then = {"then": now.when(follows[-1])} if follows else {}
            is_new = bool(follows) and follows[-1].month == now.town.date
            threads.append(Thread(each, now.fields | then | found.fields, follows, is_new))
    return sorted(threads, key=lambda thread: -thread.pattern.weight)
