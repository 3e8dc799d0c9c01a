"""A private report's entries: in words, for mail and the terminal, and in brief, for his home page."""

import math
from collections.abc import Iterable, Iterator
from functools import cache

from arcadia.engine import rooms
from arcadia.engine.dice import Roll
from arcadia.engine.events import Entry, Event, Line


def line_in_words(line: Line) -> str:
    amounts = [f"{line.crowns:+,} crowns"] * bool(line.crowns) + [f"{line.status:+} SP"] * bool(line.status)
    return f"{line.reason}: {', '.join(amounts)}"


def roll_in_words(roll: Roll) -> str:
    words = f"Rolled {roll.total} on {roll.dice} for {roll.purpose}"
    if roll.needed is not None:
        words += f", needing {roll.needed}"
    if roll.modifiers:
        words += f" ({', '.join(f'{name} {by:+}' for name, by in roll.modifiers)})"
    return words + (", by the GM’s ruling" if roll.ruled else "")


def entry_in_words(entry: Entry) -> Iterator[str]:
    yield from map(roll_in_words, entry.rolls)
    if entry.text:
        yield entry.text
    yield from map(line_in_words, entry.lines)


def highlights(entries: Iterable[Entry], most: int) -> list[Entry]:
    """What he would most want to know, in the order that it happened, and each thing once."""
    told = list({entry.text: entry for entry in entries if entry.text}.values())
    weightiest = sorted(told, key=weight, reverse=True)[:most]
    return [entry for entry in told if entry in weightiest]


def weight(entry: Entry) -> float:
    """The verdict on his level before all, and then whatever made news, failed or moved his status."""
    if entry.kind in ("Rose", "Fell", "Judged"):
        return math.inf
    return news_weights().get(entry.kind, 0) + sum(abs(line.status) for line in entry.lines) + bool(entry.rolls)


@cache
def news_weights() -> dict[str, int]:
    # The gazette has no use for an order that failed, but he has.
    return {kind.__name__: kind.weight for kind in rooms.subclasses("events", Event)} | {"OrderFailed": 10}
