"""Reads an xls or ods workbook from standard input, and writes its sheets as JSON.

It runs as a process of its own. A small file of either format can describe so many cells that calamine asks for
more memory than there is, and that ends the process instead of raising an error.
"""

import io
import sys

import msgspec
from python_calamine import CalamineWorkbook, SheetVisibleEnum

MOST_MEMORY = 1024**3
TOO_MANY_CELLS = 3


def main(room: int) -> None:
    if sys.platform == "linux":
        import resource  # noqa: PLC0415

        resource.setrlimit(resource.RLIMIT_AS, (MOST_MEMORY, MOST_MEMORY))
    book, sheets = CalamineWorkbook.from_filelike(io.BytesIO(sys.stdin.buffer.read())), []
    for about in book.sheets_metadata:
        sheet = book.get_sheet_by_name(about.name)
        last_row, last_column = sheet.end or (0, 0)
        if (room := room - (last_row + 1) * (last_column + 1)) < 0:
            sys.exit(TOO_MANY_CELLS)
        sheets.append((about.name, sheet.to_python(skip_empty_area=False), about.visible != SheetVisibleEnum.Visible))
    sys.stdout.buffer.write(msgspec.json.encode(sheets))


if __name__ == "__main__":
    main(int(sys.argv[1]))
