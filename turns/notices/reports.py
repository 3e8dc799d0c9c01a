"""A private report's entries in words, for mail and the terminal."""

from collections.abc import Iterator

from arcadia.engine.dice import Roll
from arcadia.engine.events import Entry, Line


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
