"""Finding the roster in a spreadsheet: its row of headings, and the lines below."""

import re
from itertools import takewhile
from typing import NamedTuple

from openpyxl.utils import get_column_letter

from arcadia.search import searchable
from turns.transfer.files import MovingError
from turns.transfer.roster.spreadsheets import MOST_ROWS, Cell, Grid, grids_in

MOST_CHARACTERS = 500
#: The headings may stand below so many rows of titles.
MOST_TITLE_ROWS = 50

#: By its short name, each column's full name and then the others that it answers to.
COLUMNS = {
    "name": ("Name", "character", "character name", "nom", "personnage"),
    "email": ("Email", "email address", "player email", "mail", "courriel"),
    "sl": ("Social level", "level", "niveau social"),
    "cash": ("Cash", "crowns", "money", "argent"),
    "str": ("Strength", "force"),
    "con": ("Constitution",),
    "exp": ("Expertise",),
    "ma": ("Military ability",),
    "club": ("Club",),
    "regiment": ("Regiment",),
    "rank": ("Rank", "grade"),
    "title": ("Title", "titre"),
    "office": ("Office", "appointment"),
    "mistress": ("Mistress", "lady", "maîtresse"),
}


def letters(text: str) -> str:
    return re.sub(r"[^a-z0-9]", "", searchable(text))


HEADINGS = {letters(name): short for short, names in COLUMNS.items() for name in (short, *names)}


class Problem(NamedTuple):
    row: int
    #: The spreadsheet's letter for it, unless the file has no such column.
    letter: str
    column: str
    text: str

    @property
    def place(self) -> str:
        column = f"{self.letter} ({self.column})" if self.letter and self.column else self.letter or self.column
        return f"Row {self.row}, column {column}"

    def __str__(self) -> str:
        return f"{self.place}: {self.text}"


class Line(NamedTuple):
    """One character's row, as it was written."""

    row: int
    cells: dict[str, Cell]
    #: The letter of a cell that is beyond the last heading.
    stray: str = ""


class Roster(NamedTuple):
    #: The letter of each column that the file has.
    letters: dict[str, str]
    lines: list[Line]
    #: Headings that name no column.
    ignored: list[str]

    def problem(self, line: Line, column: str, text: str) -> Problem:
        return Problem(line.row, self.letters.get(column, ""), column, text)

    def footnotes(self) -> list[Line]:
        """Bare names at the foot, set apart by an empty row from others that have more."""
        bare = list(takewhile(lambda line: line.cells.keys() == {"name"}, reversed(self.lines)))[::-1]
        above = self.lines[: len(self.lines) - len(bare)]
        return [line for at, line in enumerate(bare, 1) if above and line.row > above[-1].row + at]


class Heading(NamedTuple):
    grid: Grid
    at: int
    columns: list[str]

    @property
    def known(self) -> int:
        return len(set(self.columns) - {""})


def column_named(heading: Cell) -> str:
    """A remark in brackets, as in “Cash (crowns)”, is no part of the name."""
    return HEADINGS.get(letters(str(heading)[:100].partition("(")[0]), "")


def roster_in(content: bytes) -> Roster:
    grid, at, columns = best_heading(grids_in(content))
    where: dict[str, str] = {}
    for number, column in enumerate(columns, 1):
        if column in where:
            raise MovingError(
                f"Row {at + 1}: columns {where[column]} and {get_column_letter(number)} are both {column}."
            )
        if column:
            where[column] = get_column_letter(number)
    below = enumerate(grid.rows[at + 1 :], at + 2)
    lines = [line(number, row, columns) for number, row in below if row and row != grid.rows[at]]
    lines = [each for each in lines if each.cells]
    if len(lines) > MOST_CHARACTERS or any(grid.rows[MOST_ROWS:]):
        raise MovingError(f"A roster may have {MOST_CHARACTERS} characters at most, in its first {MOST_ROWS:,} rows.")
    if not lines:
        raise MovingError(f"There are no characters below the headings in row {at + 1}.")
    ignored = [str(heading) for heading, column in zip(grid.rows[at], columns, strict=True) if heading and not column]
    return Roster(where, lines, ignored)


def best_heading(grids: list[Grid]) -> Heading:
    """The row that names the most columns."""
    rows = (
        Heading(grid, at, list(map(column_named, row)))
        for grid in grids
        for at, row in enumerate(grid.rows[: MOST_TITLE_ROWS + 1])
    )
    headings = [each for each in rows if "name" in each.columns]
    if not headings:
        raise MovingError(f"No row of headings has a column “name”. The columns are {', '.join(COLUMNS)}.")
    best = max(headings, key=lambda each: (each.known, len(each.columns)))
    if rival := next(
        (each for each in headings if each.known == best.known and each.grid.name != best.grid.name), None
    ):
        sheets = f"“{best.grid.name}” and “{rival.grid.name}”"
        raise MovingError(f"The sheets {sheets} both look like the roster. Hide or delete one of them.")
    return best


def line(number: int, row: list[Cell], columns: list[str]) -> Line:
    cells = {column: cell for column, cell in zip(columns, row, strict=False) if column and cell != ""}
    return Line(number, cells, get_column_letter(len(row)) if len(row) > len(columns) else "")
