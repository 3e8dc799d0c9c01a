"""How a table is set out on a page: figures with their lines, grids of rows, and lists of rows too wide for a grid."""

from collections.abc import Callable, Iterator
from typing import NamedTuple

from django.forms import BoundField

from arcadia.engine.figures import Route
from turns.handbook.legends import Legend
from turns.handbook.outline import Part

WIDEST_GRID = 13
#: Of a row that has a page of its own, so many figures are shown beside its link.
WIDEST_SUMMARY = 7


class Cell(NamedTuple):
    part: Part
    #: None where it is only shown.
    field: BoundField | None
    #: If the campaign's differs from it.
    standard: Part | None


class Row(NamedTuple):
    part: Part
    cells: list[Cell | None]
    #: Some figure on its own page is not the standard one.
    changed: bool = False


class Section(NamedTuple):
    part: Part
    heading: str
    #: Either single figures, or rows under columns.
    cells: list[Cell] = []
    columns: list[Legend] = []
    rows: list[Row] = []
    #: Each row has a page of its own.
    linked: bool = False
    #: No cell of a row says which it is.
    labelled: bool = True


def columns_of(rows: Part) -> dict[Route, Legend]:
    return {
        each.path[len(row.path) :]: Legend(" › ".join(each.trail(row)), each.legend.line)
        for row in rows.parts
        for each in row.figures
    }


def holds_rows(part: Part) -> bool:
    return not (part.is_figure or part.is_struct) and any(not each.is_figure for each in part.parts)


def is_grid(part: Part) -> bool:
    """Its rows are flat and much alike, and narrow enough to be typed in side by side."""
    if not holds_rows(part) or any(holds_rows(each) for row in part.parts for each in row.everything()):
        return False
    width = len(columns_of(part))
    return width <= WIDEST_GRID and 2 * len(part.figures) > width * len(part.parts)


def is_index(part: Part) -> bool:
    return holds_rows(part) and part.parts[0].is_struct and not is_grid(part)


def figures_on(page: Part) -> Iterator[Part]:
    if page.is_figure:
        yield page
    elif not is_index(page):
        for part in page.parts:
            yield from figures_on(part)


def pages(table: Part) -> dict[str, Part]:
    """The table itself, under "", and each row that has a page of its own."""
    return {"": table} | {row.figure.name: row for each in table.everything() if is_index(each) for row in each.parts}


def sections(part: Part, page: Part, cell: Callable[[Part], Cell]) -> Iterator[Section]:
    heading = " › ".join(part.trail(page))
    if holds_rows(part) and (is_grid(part) or is_index(part)):
        yield rows_of(part, heading, cell)
        return
    if single := [cell(each) for each in part.parts if each.is_figure]:
        yield Section(part, heading, single)
    for each in part.parts:
        if not each.is_figure:
            yield from sections(each, page, cell)


def rows_of(part: Part, heading: str, cell: Callable[[Part], Cell]) -> Section:
    columns, linked = columns_of(part), is_index(part)
    cells = [{each.path[len(row.path) :]: cell(each) for each in row.figures} for row in part.parts]
    if linked:
        telling = (
            at
            for at in columns
            if at != ("name",) and sum(at in row and bool(row[at].part.figure.value) for row in cells) * 3 > len(cells)
        )
        columns = {at: columns[at] for at in list(telling)[:WIDEST_SUMMARY]}
    else:
        columns = dict(
            sorted(columns.items(), key=lambda column: {"low": 0, "high": 1, "name": 2}.get(str(column[0][0]), 3))
        )
    rows = [
        Row(row, [own.get(at) for at in columns], any(each.standard for each in own.values()))
        for row, own in zip(part.parts, cells, strict=True)
    ]
    labelled = linked or not {("name",), ("low",)} & columns.keys()
    return Section(part, heading, [], list(columns.values()), rows, linked, labelled)
