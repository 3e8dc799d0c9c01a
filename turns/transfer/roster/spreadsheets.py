"""A workbook or a text file as grids of cells."""

import csv
import io
import signal
import subprocess
import sys
import warnings
import zipfile
from collections.abc import Iterable, Iterator
from itertools import islice
from typing import Any, NamedTuple

import msgspec
import openpyxl

from turns.transfer.files import MEGABYTE, MovingError, text_of
from turns.transfer.roster import calamine

LARGEST_FILE = 2 * MEGABYTE
LARGEST_UNZIPPED = 10 * MEGABYTE
#: Reading takes time by the tag, and ten megabytes can hold millions.
MOST_TAGS = 500_000
MOST_SHEETS, MOST_ROWS, MOST_COLUMNS = 100, 5000, 256
#: Of all sheets together, the empty ones between others included.
MOST_CELLS = 2_000_000
MOST_SECONDS = 15
SEPARATORS = ",;\t|"
ZIP, OLD_EXCEL = b"PK\x03\x04", b"\xd0\xcf\x11\xe0"
#: In place of a formula that no spreadsheet has calculated.
UNCALCULATED = "#UNCALCULATED"

#: A number only where the workbook holds one, so that it needs no guess at its decimal mark.
Cell = str | float


class Grid(NamedTuple):
    #: A workbook's sheet has one.
    name: str
    rows: list[list[Cell]]
    hidden: bool = False


def is_workbook(content: bytes) -> bool:
    return content.startswith((ZIP, OLD_EXCEL))


def separated(content: bytes) -> Iterator[Grid]:
    """A text file as each separator would divide it."""
    text = text_of(content, "This is neither a workbook nor text. Save it as xlsx or CSV.")
    for separator in SEPARATORS:
        reader = csv.reader(io.StringIO(text, newline=None), delimiter=separator, skipinitialspace=True)
        try:
            yield grid("", reader)
        except csv.Error as error:
            raise MovingError(f"Line {reader.line_num} cannot be read as CSV: {error}.") from None


def workbook(content: bytes) -> list[Grid]:
    try:
        is_xlsx = content.startswith(ZIP) and "[Content_Types].xml" in checked_members(content)
        with warnings.catch_warnings(action="ignore"):  # about styles and drop-down lists, which are not read
            return within_limits(xlsx(content) if is_xlsx else xls_or_ods(content))
    except MovingError:
        raise
    except Exception as error:  # Neither library has one error for every damaged file.
        raise MovingError(
            "The workbook is damaged, or locked with a password, and cannot be read. Open it and save it again."
        ) from error


def checked_members(content: bytes) -> list[str]:
    """`zipfile` never unpacks more of a member than it declares, so the declared sizes are a true bound."""
    with zipfile.ZipFile(io.BytesIO(content)) as archive:
        if sum(member.file_size for member in archive.infolist()) > LARGEST_UNZIPPED:
            raise MovingError(f"The workbook is too large: it unpacks to more than {LARGEST_UNZIPPED // MEGABYTE} MB.")
        if sum(archive.read(member).count(b"<") for member in archive.infolist()) > MOST_TAGS:
            raise too_many_cells()
        return archive.namelist()


def too_many_cells() -> MovingError:
    return MovingError("The workbook has too many cells. Copy what is needed to a new one.")


def within_limits(grids: Iterable[Grid]) -> list[Grid]:
    taken = list(islice(grids, MOST_SHEETS + 1))
    if len(taken) > MOST_SHEETS:
        raise MovingError(f"The workbook has more than {MOST_SHEETS} sheets. Copy what is needed to a new one.")
    return taken


def xlsx(content: bytes) -> Iterator[Grid]:
    """Read twice, since only openpyxl tells a formula that has no saved value from an empty cell."""
    values, formulas = (
        openpyxl.load_workbook(io.BytesIO(content), read_only=True, data_only=saved, keep_links=False)
        for saved in (True, False)
    )
    room = MOST_CELLS

    def rows(sheet: Any, twin: Any) -> Iterator[list[object]]:
        nonlocal room
        for each in (sheet, twin):
            each.reset_dimensions()  # Some programs misstate them.
        for row, written in zip(sheet.iter_rows(), twin.iter_rows(), strict=True):
            if (room := room - max(len(row), 1)) < 0:
                raise too_many_cells()
            yield [
                UNCALCULATED if (saved.value, saved.data_type, typed.data_type) == (None, "n", "f") else saved.value
                for saved, typed in zip(row[: MOST_COLUMNS + 1], written, strict=False)
            ]

    for sheet, twin in zip(values.worksheets, formulas.worksheets, strict=True):
        yield grid(sheet.title, rows(sheet, twin), hidden=sheet.sheet_state != "visible")


def xls_or_ods(content: bytes) -> Iterator[Grid]:
    command = [sys.executable, "-m", calamine.__name__, str(MOST_CELLS)]
    try:
        read = subprocess.run(command, input=content, capture_output=True, timeout=MOST_SECONDS, check=False)
    except subprocess.TimeoutExpired:
        raise too_many_cells() from None
    if read.returncode in (calamine.TOO_MANY_CELLS, -signal.SIGABRT):
        raise too_many_cells()
    read.check_returncode()
    return (grid(name, rows, hidden=hidden) for name, rows, hidden in msgspec.json.decode(read.stdout))


def grid(name: str, rows: Iterable[Iterable[object]], *, hidden: bool = False) -> Grid:
    """It stops at the first thing written past the last row that is read, which it keeps to tell of."""
    rest = map(trimmed, rows)
    kept = [*islice(rest, MOST_ROWS), *islice(filter(None, rest), 1)]
    while kept and not kept[-1]:
        kept.pop()
    return Grid(name, kept, hidden)


def trimmed(row: Iterable[object]) -> list[Cell]:
    cells = ["" if value is None else cell(value) for value in islice(row, MOST_COLUMNS + 1)]
    while cells and cells[-1] == "":
        cells.pop()
    return cells


def cell(value: object) -> Cell:
    if isinstance(value, int | float) and not isinstance(value, bool):
        return round(float(value), 6)
    return str(value).strip()
