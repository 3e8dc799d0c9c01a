"""The phrase book: wordings by topic, from `phrases/*.toml`, the events themselves and the campaign's GM.

A topic is a subject and a use, as in `Defaulted.headline`, `thread.feud.before` or `duel.first_blood`.
"""

import tomllib
from collections.abc import Iterator, Mapping
from functools import cache
from pathlib import Path

from msgspec import Struct

from arcadia.engine.events import all_events
from military.events.front import VERDICTS
from turns.gazette.writing.wordings import Fields, Wording, parsed

PHRASES = Path(__file__).parents[1] / "phrases"
NAME = "paper.name"
SENTENCES = ("told", "brief")


class Overlay(Struct, frozen=True, omit_defaults=True):
    """A campaign's own wordings for one topic."""

    wordings: tuple[str, ...]
    #: Otherwise they are used beside the standard ones.
    replaces: bool = False


def flattened(table: Mapping[str, object], prefix: str = "") -> Iterator[tuple[str, tuple[str, ...]]]:
    for name, value in table.items():
        if isinstance(value, dict):
            yield from flattened(value, f"{prefix}{name}.")
        else:
            yield prefix + name, tuple(value) if isinstance(value, list) else (str(value),)


@cache
def written() -> dict[str, tuple[str, ...]]:
    found: dict[str, tuple[str, ...]] = {}
    for path in sorted(PHRASES.glob("*.toml")):
        for topic, wordings in flattened(tomllib.loads(path.read_text(encoding="utf-8"))):
            found[topic] = found.get(topic, ()) + wordings
    return found


@cache
def events_own(topic: str) -> tuple[str, ...]:
    subject, _, use = topic.rpartition(".")
    if subject.startswith("verdict."):
        return VERDICTS[subject.partition(".")[2]][int(use) - 1]
    if (event := all_events().get(subject)) is None:
        return ()
    own = {"brief": event.gazette, "together": event.together, "headline": (event.headline,)}
    return tuple(filter(None, own.get(use, ())))


def standard(topic: str) -> tuple[str, ...]:
    return events_own(topic) + written().get(topic, ())


class Book:
    def __init__(self, overlays: Mapping[str, Overlay] | None = None) -> None:
        self.overlays = overlays or {}
        self._topics: dict[str, list[Wording]] = {}
        self._own: set[Wording] = set()

    def __contains__(self, topic: str) -> bool:
        return bool(self._wordings(topic))

    def fitting(self, topic: str, fields: Fields) -> list[Wording]:
        """An event's own wordings will do if none fits, for they are written to bear an empty field."""
        wordings = self._wordings(topic)
        return [each for each in wordings if each.fits(fields)] or list(filter(self.is_an_events_own, wordings))

    def is_an_events_own(self, wording: Wording) -> bool:
        return wording in self._own

    def is_replaced(self, topic: str) -> bool:
        """An event's `told` and `brief` stand in for each other, so to replace one is to replace both."""
        subject, _, use = topic.rpartition(".")
        alike = [f"{subject}.{each}" for each in SENTENCES] if use in SENTENCES else [topic]
        return any(self.overlays[each].replaces for each in alike if each in self.overlays)

    def name(self) -> str:
        """The paper's own."""
        return "".join(self._wordings(NAME)[0].texts)

    def first(self, topic: str, fields: Fields) -> Wording | None:
        """For a table, which has no use for variety."""
        for wording in self._wordings(topic):
            if wording.fits(fields):
                return wording
        return next(iter(self.fitting(topic, fields)), None)

    def _wordings(self, topic: str) -> list[Wording]:
        if topic not in self._topics:
            overlay = self.overlays.get(topic, Overlay(()))
            self._topics[topic] = list(
                map(parsed, overlay.wordings + (() if self.is_replaced(topic) else standard(topic)))
            )
            self._own.update(map(parsed, events_own(topic)))
        return self._topics[topic]
