"""A roster as it is understood, for the GM to look over."""

from typing import NamedTuple

import msgspec

from turns.moving.roster.arrival import Arrival, Entry
from turns.moving.roster.columns import COLUMNS
from turns.moving.roster.download import row_of
from turns.moving.roster.values import is_blank

LONGEST_SHOWN = 60


class Shown(NamedTuple):
    text: str
    wrong: bool
    #: The file left it to be filled in.
    assumed: bool


class Preview:
    def __init__(self, arrival: Arrival) -> None:
        self.problems, self.ignored = arrival.problems(), arrival.roster.ignored
        self.headings = [(arrival.roster.letters.get(column, ""), names[0]) for column, names in COLUMNS.items()]
        self.rows = [(entry.line.row, cells(arrival, entry)) for entry in arrival.entries]
        self.addresses = sum(bool(entry.newcomer.email) for entry in arrival.entries)


def cells(arrival: Arrival, entry: Entry) -> list[Shown]:
    """What could not be understood is shown as it was written."""
    understood = msgspec.to_builtins(entry.newcomer) | row_of(arrival.month, entry.man)
    shown = []
    for column in COLUMNS:
        written, wrong = entry.line.cells.get(column, ""), column in entry.wrong
        value = written if wrong else understood[column]
        text = value[:LONGEST_SHOWN] if isinstance(value, str) else f"{value:,.15g}"
        shown.append(Shown(text, wrong, is_blank(written)))
    return shown
