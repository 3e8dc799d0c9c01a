"""A roster as it is understood, for the GM to look over."""

from typing import NamedTuple

import msgspec

from turns.transfer.roster.arrival import Arrival, Entry
from turns.transfer.roster.columns import COLUMNS
from turns.transfer.roster.download import row_of
from turns.transfer.roster.values import is_blank

LONGEST_SHOWN = 60


class Shown(NamedTuple):
    text: str
    wrong: bool
    #: The file left it to be filled in.
    assumed: bool


class Preview:
    def __init__(self, arrival: Arrival) -> None:
        self.problems, self.ignored = arrival.problems(), arrival.roster.ignored
        rows = {entry.line.row: cells(arrival, entry) for entry in arrival.entries}
        used = [column for column in COLUMNS if any(row[column].text or row[column].wrong for row in rows.values())]
        self.headings = [(arrival.roster.letters.get(column, ""), COLUMNS[column][0]) for column in used]
        self.rows = [(number, [row[column] for column in used]) for number, row in rows.items()]
        self.addresses = sum(bool(entry.newcomer.email) for entry in arrival.entries)


def cells(arrival: Arrival, entry: Entry) -> dict[str, Shown]:
    """What could not be understood is shown as it was written."""
    understood = msgspec.to_builtins(entry.newcomer) | row_of(arrival.month, entry.man)
    shown = {}
    for column in COLUMNS:
        written, wrong = entry.line.cells.get(column, ""), column in entry.wrong
        value = written if wrong else understood[column]
        text = value[:LONGEST_SHOWN] if isinstance(value, str) else f"{value:,.15g}"
        shown[column] = Shown(text, wrong, is_blank(written))
    return shown
