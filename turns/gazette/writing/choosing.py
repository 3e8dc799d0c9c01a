"""Choosing wordings that the reader has not lately seen."""

from collections.abc import Sequence
from typing import NamedTuple
from zlib import crc32

from turns.gazette.writing.book import Book
from turns.gazette.writing.wordings import Fields, Wording, fingerprint
from turns.gazette.writing.words import Person

#: How many numbers must pass before a wording is worth printing again: one that tells something, and a mere flourish.
FRESH, FORGOTTEN = 4, 13
NEVER = 99

Topics = str | Sequence[str]


class Writer:
    """Chooses for one number. `printed` holds the fingerprints of the numbers before it, the latest first."""

    def __init__(self, book: Book, printed: Sequence[str] = (), salt: str = "") -> None:
        self.book, self.salt = book, salt
        self.ages = {each: age for age, number in reversed(list(enumerate(printed, 1))) for each in number.split()}
        self.used: dict[str, int] = {}
        #: Those who have been given their rank.
        self.introduced: set[str] = set()

    def best(self, topics: Topics, fields: Fields, rest: int = 0, fresh: int = FRESH) -> Wording | None:
        """Of those that have gone unprinted for `rest` numbers. An earlier topic wins while it has a fresh one."""
        of_a_player = any(isinstance(each, Person) and each.player for each in fields.values())

        def faults(preference: int, wording: Wording) -> tuple[int, ...]:
            age = self.ages.get(wording.fingerprint, NEVER)
            return (
                of_a_player and wording.has_speech,
                -min(age, fresh),
                self.used.get(wording.fingerprint, 0),
                preference,
                -min(age, FORGOTTEN),
                fresh > FRESH and (age < NEVER or not self.book.is_an_events_own(wording)),
                -len(wording.conditions),
                -age,
                crc32(f"{self.salt}{wording.fingerprint}".encode()),
            )

        candidates = [
            (preference, wording)
            for preference, topic in enumerate([topics] if isinstance(topics, str) else topics)
            for wording in self.book.fitting(topic, fields)
            if self.ages.get(wording.fingerprint, NEVER) >= rest and not (rest and of_a_player and wording.has_speech)
        ]
        return min(candidates, key=lambda each: faults(*each))[1] if candidates else None

    def take(self, topics: Topics, fields: Fields, rest: int = 0, fresh: int = FRESH) -> Wording | None:
        if wording := self.best(topics, fields, rest, fresh):
            self._use(wording.fingerprint)
        return wording

    def age_of(self, matter: str) -> int:
        """How many numbers ago it was last said."""
        return self.ages.get(fingerprint(matter), NEVER)

    def is_due(self, matter: str, rest: int) -> bool:
        """Whether something, such as a man's parentage, has gone unsaid for so many numbers."""
        return self.age_of(matter) >= rest

    def has_said(self, matter: str) -> None:
        self._use(fingerprint(matter))

    def _use(self, mark: str) -> None:
        self.ages[mark] = 0
        self.used[mark] = self.used.get(mark, 0) + 1


class Clause(NamedTuple):
    """A field whose words are a wording themselves, chosen only if it is printed."""

    topics: Topics
    fields: Fields


class Clauses(tuple[Clause, ...]):
    """Several, with commas and “and”."""

    __slots__ = ()
