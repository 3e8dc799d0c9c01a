"""Finding the tables in a file: what each sheet lists, its row of headings, and the lines below."""

from collections.abc import Iterable, Iterator
from itertools import takewhile
from typing import NamedTuple

from openpyxl.utils import get_column_letter

from turns.transfer.files import MovingError
from turns.transfer.roster import spreadsheets
from turns.transfer.roster.glossary import NOTHING, Glossary
from turns.transfer.roster.kinds import CHIEF, KEY, MEN, Kind, kinds, letters
from turns.transfer.roster.spreadsheets import MOST_COLUMNS, MOST_ROWS, Cell, Grid
from turns.transfer.roster.values import is_blank

MOST_CHARACTERS = 500
#: The headings may stand below so many rows of titles.
MOST_TITLE_ROWS = 50
#: The title of the sheet on which a download says when it was made, and the label of that cell.
ABOUT, MONTH = "About this workbook", "Month"


def anchor(sheet: str, row: int) -> str:
    """Where the preview shows a row."""
    return f"row-{letters(sheet)}{row}"


class Problem(NamedTuple):
    sheet: str
    row: int
    #: The spreadsheet's letter for it, unless the file has no such column.
    letter: str
    column: str
    text: str

    @property
    def place(self) -> str:
        column = f"{self.letter} ({self.column})" if self.letter and self.column else self.letter or self.column
        row = f"{self.sheet}, row {self.row}" if self.sheet else f"Row {self.row}"
        return f"{row}, column {column}" if column else row

    @property
    def anchor(self) -> str:
        return anchor(self.sheet, self.row)

    def __str__(self) -> str:
        return f"{self.place}: {self.text}"


class Line(NamedTuple):
    """One row, as it was written."""

    row: int
    cells: dict[str, Cell]


class Table(NamedTuple):
    sheet: str
    kind: Kind
    #: The letter of each column that it has.
    letters: dict[str, str]
    lines: list[Line]

    @property
    def keyed(self) -> bool:
        """It was downloaded, so it lists every row of its kind."""
        return KEY in self.letters

    def problem(self, row: int, column: str, text: str) -> Problem:
        return Problem(self.sheet, row, self.letters.get(column, ""), column, text)

    def footnotes(self) -> list[Line]:
        """Bare names at the foot, set apart by an empty row from others that have more."""
        bare = list(takewhile(lambda line: line.cells.keys() == {"name"}, reversed(self.lines)))[::-1]
        above = self.lines[: len(self.lines) - len(bare)]
        return [line for at, line in enumerate(bare, 1) if above and line.row > above[-1].row + at]


class Heading(NamedTuple):
    grid: Grid
    kind: Kind
    at: int
    columns: list[str]

    @property
    def known(self) -> int:
        return len(set(self.columns) - {""})

    @property
    def merit(self) -> tuple[bool, int, int]:
        return self.kind.needs in self.columns, self.known, len(self.columns)


def roster_in(content: bytes, lists: str = "") -> list[Grid]:
    """A workbook's sheets, or a text file's one, which `lists` may give the title of a kind."""
    if spreadsheets.is_workbook(content):
        return spreadsheets.workbook(content)
    divided = [each._replace(name=lists) for each in spreadsheets.separated(content)]
    best = best_of(heading for grid in divided for kind in CHIEF for heading in headings(grid, kind))
    return [best.grid if best else max(divided, key=lambda grid: sum(map(len, grid.rows)))]


def headings(grid: Grid, kind: Kind) -> Iterator[Heading]:
    """The rows that name the column which this kind needs, or two others. A remark in brackets is no part of a name."""
    for at, row in enumerate(grid.rows[: MOST_TITLE_ROWS + 1]):
        columns = [kind.by_heading.get(letters(str(cell)[:100].partition("(")[0]), "") for cell in row]
        if kind.needs in columns or len(set(columns) - {""}) > 1:
            yield Heading(grid, kind, at, columns)


def best_of(found: Iterable[Heading | None]) -> Heading | None:
    return max(filter(None, found), key=lambda each: each.merit, default=None)


def by_title(grid: Grid) -> Heading | None:
    """A sheet of characters is one whatever it is called."""
    kind = next((each for each in kinds().values() if letters(grid.name) in map(letters, each.titles)), None)
    titled, men = kind and best_of(headings(grid, kind)), best_of(headings(grid, MEN))
    return titled if titled and not (men and men.known > titled.known + 1) else None


class Book:
    def __init__(self, grids: list[Grid], glossary: Glossary) -> None:
        self.glossary = glossary
        self.problems: list[Problem] = []
        #: Headings and sheets that are not read.
        self.ignored: list[str] = []
        about = (row for grid in grids if grid.name == ABOUT for row in grid.rows)
        self.month = next((row[1] for row in about if row[1:] and row[0] == MONTH), "")
        found = self.identify([grid for grid in grids if grid.rows and grid.name != ABOUT])
        order = list(kinds().values())
        self.tables = [self.table(each) for each in sorted(found, key=lambda each: order.index(each.kind))]
        if not (self.tables or glossary.asked):
            raise MovingError(f"No row of headings has a column “name”. The columns are {', '.join(MEN.chief)}.")

    def identify(self, grids: list[Grid]) -> list[Heading]:
        """By its title; else by its headings, if it is the roster or stands alone; else by asking."""
        titled = filter(None, map(by_title, grids))
        found = [each for each in titled if not each.grid.hidden or KEY in each.columns]
        others = [each for each in grids if not each.hidden and each.name not in {one.grid.name for one in found}]
        likely = CHIEF if len(others) == 1 and not found else (MEN,)
        guesses = [best for grid in others for kind in likely if (best := best_of(headings(grid, kind)))]
        rosters = [each for each in found if each.kind is MEN]
        if (best := best_of([*rosters, *guesses])) and best not in rosters:
            found = [each for each in found if each not in rosters] + [best]
            others += [each.grid for each in rosters]
        for rival in guesses:
            if best and rival.grid is not best.grid and rival.known == best.known and not rosters:
                sheets = f"“{best.grid.name}” and “{rival.grid.name}”"
                raise MovingError(f"The sheets {sheets} both look like the roster. Rename, hide or delete one of them.")
        unknown = (grid for grid in others if grid.name and not (best and grid is best.grid))
        return found + list(filter(None, map(self.as_he_says, unknown)))

    def as_he_says(self, grid: Grid) -> Heading | None:
        choices = {NOTHING: "Do not read it"} | {kind.title: kind.title for kind in CHIEF}
        if kind := kinds().get(self.glossary.ask("sheet", grid.name, choices, NOTHING)):
            at, row = max(enumerate(grid.rows[: MOST_TITLE_ROWS + 1]), key=lambda each: len(each[1]))
            return best_of(headings(grid, kind)) or Heading(grid, kind, at, [""] * len(row))
        self.ignored.append(f"the sheet {grid.name}")
        return None

    def table(self, heading: Heading) -> Table:
        grid, kind, at, _ = heading
        table = Table(grid.name, kind, {}, [])
        columns = [self.column(table, at + 1, number, heading) for number in range(len(heading.columns))]
        if kind.needs not in table.letters:
            needed = kind.columns[kind.needs].headings[0]
            self.problems.append(table.problem(at + 1, "", f"No heading here is “{needed}”."))
            return table
        for number, row in enumerate(grid.rows[at + 1 :], at + 2):
            if row != grid.rows[at] and not is_rule(row):
                self.add_line(table, number, row, columns, grid.rows[at])
        if len(grid.rows) > MOST_ROWS or (kind is MEN and len(table.lines) > MOST_CHARACTERS):
            limit = f"{MOST_CHARACTERS} characters at most, and a sheet {MOST_ROWS:,} rows"
            raise MovingError(f"{grid.name or 'This'} is too long: a roster may have {limit}.")
        if len(columns) > MOST_COLUMNS:
            raise MovingError(f"{grid.name or 'This'} is too wide: a sheet may have {MOST_COLUMNS} columns.")
        return table

    def column(self, table: Table, row: int, number: int, heading: Heading) -> str:
        column, written = heading.columns[number], str(heading.grid.rows[heading.at][number])
        if written and not column:
            choices = {NOTHING: "Do not read it"} | {k: c.headings[0] for k, c in table.kind.columns.items()}
            column = self.glossary.ask(f"heading in {table.kind.title}", written, choices, NOTHING).strip(NOTHING)
            if not column:
                self.ignored.append(written)
        letter = get_column_letter(number + 1)
        if column and (first := table.letters.setdefault(column, letter)) != letter:
            self.problems.append(table.problem(row, "", f"The columns {first} and {letter} are both {column}."))
            return ""
        return column

    def add_line(self, table: Table, number: int, row: list[Cell], columns: list[str], headings: list[Cell]) -> None:
        cells = {column: cell for column, cell in zip(columns, row, strict=False) if column and cell != ""}
        if not all(map(is_blank, cells.values())):
            table.lines.append(Line(number, cells))
            if len(row) > len(columns):
                stray = "This has no heading. Has a comma split a cell in two?"
                self.problems.append(Problem(table.sheet, number, get_column_letter(len(row)), "", stray))
        for at, (heading, cell) in enumerate(zip(headings, row, strict=False), 1):
            if cell != "" and heading == "" and (name := f"column {get_column_letter(at)}") not in self.ignored:
                self.ignored.append(name)


def is_rule(row: list[Cell]) -> bool:
    """The dashes under the headings of a table in plain text."""
    return any("---" in str(cell) for cell in row) and not any(str(cell).strip("-:+= ") for cell in row)
