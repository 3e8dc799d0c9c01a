"""A campaign's town as a workbook that reads back in."""

import io
from collections.abc import Iterable, Sequence

from openpyxl import Workbook
from openpyxl.styles import Font
from openpyxl.utils import get_column_letter

from arcadia.campaigns.models import Campaign
from arcadia.engine import store
from arcadia.engine.tables import Tables
from arcadia.engine.world import World
from arcadia.text import printable
from characters.month import Month
from turns.transfer import claims
from turns.transfer.roster.columns import ABOUT, MONTH
from turns.transfer.roster.kinds import chief_in, kinds
from turns.transfer.roster.spreadsheets import Cell
from turns.transfer.roster.writing import Writer

NARROWEST, WIDEST = 8, 45
ADVICE = (
    "Change what you like, and upload it at the desk: you see every change before it is made.",
    "A row is known by its Key. To add a row, leave that empty. To remove one, delete it. No character is removed.",
    "A sheet or a column that you delete changes nothing. Sheets with no rows are hidden.",
    "It holds the players’ secrets.",
)


def workbook_of(campaign: Campaign) -> bytes:
    month = Month(campaign.month, World(store.read(campaign.pk)), Tables.under(campaign.house_rules))
    writer, book = Writer(month, claims.addresses(campaign)), Workbook()
    book.remove(book.worksheets[0])
    for kind in kinds().values():
        rows = [writer.cells(kind, row) for row in month.world.all(kind.model)]
        rows.sort(key=lambda cells: (-float(cells.get("sl", 0)), cells.get("name", "")))
        lines = ([cells[column.short] for column in kind.downloaded] for cells in rows)
        headings = [column.headings[0] for column in kind.downloaded]
        add_sheet(book, kind.title, [headings, *lines], hidden=not rows and kind not in chief_in(campaign))
    add_sheet(book, ABOUT, [["Campaign", campaign.name], [MONTH, month.date.iso], [], *([line] for line in ADVICE)])
    saved = io.BytesIO()
    book.save(saved)
    return saved.getvalue()


def add_sheet(book: Workbook, title: str, rows: Iterable[Sequence[Cell]], *, hidden: bool = False) -> None:
    sheet = book.create_sheet(title)
    sheet.freeze_panes, sheet.sheet_state = "B2", "hidden" if hidden else "visible"
    for row in rows:
        sheet.append([(printable(cell) or None) if isinstance(cell, str) else cell for cell in row])
    for number, cells in enumerate(sheet.columns, 1):
        cells[0].font = Font(bold=True)
        width = max(len(str(cell.value or "")) for cell in cells)
        sheet.column_dimensions[get_column_letter(number)].width = min(max(width + 2, NARROWEST), WIDEST)
        for cell in cells:
            if isinstance(cell.value, str):
                # The type keeps “=1+1” from being a formula, and the prefix keeps it so when the cell is edited.
                cell.data_type, cell.quotePrefix = "s", True
