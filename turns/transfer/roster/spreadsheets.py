"""A CSV or xlsx file as grids of cells."""

import csv
import io
import warnings
import zipfile
from collections.abc import Iterable, Iterator
from itertools import islice
from typing import NamedTuple

import charset_normalizer
import openpyxl

from turns.transfer.files import MEGABYTE, MovingError

LARGEST_FILE = 2 * MEGABYTE
LARGEST_UNZIPPED = 10 * MEGABYTE
#: Reading takes time by the tag, and ten megabytes can hold millions.
MOST_TAGS = 500_000
MOST_SHEETS, MOST_ROWS, MOST_COLUMNS = 20, 5000, 100
SEPARATORS = ",;\t|"
ZIP, OLD_EXCEL = b"PK\x03\x04", b"\xd0\xcf\x11\xe0"
SAVE_AS = "Save it as xlsx or CSV."

#: A number only where the workbook holds one, so that it needs no guess at its decimal mark.
Cell = str | float


class Grid(NamedTuple):
    #: A workbook's sheet has one.
    name: str
    rows: list[list[Cell]]


def grids_in(content: bytes) -> list[Grid]:
    """Each visible sheet of a workbook, or a text file as each separator would divide it."""
    if content.startswith(OLD_EXCEL):
        raise MovingError(f"This is an old xls workbook, or one locked with a password. {SAVE_AS}")
    return workbook(content) if content.startswith(ZIP) else list(separated(content))


def separated(content: bytes) -> Iterator[Grid]:
    text = charset_normalizer.from_bytes(content, cp_isolation=["utf_8", "utf_16", "cp1252"], threshold=1).best()
    if text is None:
        raise MovingError(f"This is neither a workbook nor text. {SAVE_AS}")
    for separator in SEPARATORS:
        reader = csv.reader(io.StringIO(str(text), newline=None), delimiter=separator, skipinitialspace=True)
        try:
            yield grid("", reader)
        except csv.Error as error:
            raise MovingError(f"Line {reader.line_num} cannot be read as CSV: {error}.") from None


def workbook(content: bytes) -> list[Grid]:
    try:
        check_archive(content)
        with warnings.catch_warnings(action="ignore"):  # about styles and drop-down lists, which are not read
            book = openpyxl.load_workbook(io.BytesIO(content), read_only=True, data_only=True, keep_links=False)
            if len(book.sheetnames) > MOST_SHEETS:
                raise MovingError(f"The workbook has more than {MOST_SHEETS} sheets. Copy the roster to a new one.")
            return [
                grid(sheet.title, sheet.iter_rows(1, MOST_ROWS + 1, 1, MOST_COLUMNS, values_only=True))
                for sheet in book.worksheets
                if sheet.sheet_state == "visible"
            ]
    except MovingError:
        raise
    except Exception as error:  # openpyxl has no error of its own for a damaged file.
        raise MovingError("The workbook is damaged, and cannot be read. Open it and save it again.") from error


def check_archive(content: bytes) -> None:
    """`zipfile` never unpacks more of a member than it declares, so the declared sizes are a true bound."""
    with zipfile.ZipFile(io.BytesIO(content)) as archive:
        if sum(member.file_size for member in archive.infolist()) > LARGEST_UNZIPPED:
            raise MovingError(f"The workbook is too large: it unpacks to more than {LARGEST_UNZIPPED // MEGABYTE} MB.")
        if sum(archive.read(member).count(b"<") for member in archive.infolist()) > MOST_TAGS:
            raise MovingError("The workbook has too many cells. Copy the roster to a new one.")
        if "[Content_Types].xml" not in archive.namelist():
            raise MovingError(f"This is not an xlsx workbook, but another kind of archive, such as ods. {SAVE_AS}")


def grid(name: str, rows: Iterable[Iterable[object]]) -> Grid:
    return Grid(name, [trimmed(row) for row in islice(rows, MOST_ROWS + 1)])


def trimmed(row: Iterable[object]) -> list[Cell]:
    cells = ["" if value is None else cell(value) for value in islice(row, MOST_COLUMNS)]
    while cells and cells[-1] == "":
        cells.pop()
    return cells


def cell(value: object) -> Cell:
    if isinstance(value, int | float) and not isinstance(value, bool):
        return round(float(value), 6)
    return str(value).strip()
