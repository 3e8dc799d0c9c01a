"""A line of a table, matched with the row that it is about."""

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field
from typing import Any

from django.core.exceptions import ValidationError

from turns.transfer.roster import values
from turns.transfer.roster.columns import Line, Problem, Table
from turns.transfer.roster.kinds import KEY
from turns.transfer.roster.reading import Reader
from turns.transfer.roster.spreadsheets import Cell


@dataclass(eq=False)
class Entry:
    table: Table
    line: Line
    #: What it asks for. Of a row that was downloaded from this town, those are only the cells that have been changed.
    cells: dict[str, Cell]
    key: str = ""
    #: None until it is found or made, and if it cannot be.
    row: Any = None
    new: bool = True
    #: Part of a whole town that is moving to an empty campaign, so that nothing need make way for it.
    copied: bool = False
    #: The cells as they are understood, by field.
    values: dict[str, Any] = field(default_factory=dict)
    #: What is wrong, by column.
    wrong: dict[str, str] = field(default_factory=dict)

    @contextmanager
    def noting(self, column: str) -> Iterator[None]:
        try:
            yield
        except ValidationError as error:
            self.wrong.setdefault(column, error.messages[0])

    def text(self, column: str) -> str:
        with self.noting(column):
            return "" if values.is_blank(cell := self.cells.get(column, "")) else values.text(cell)
        return ""

    def read(self, reader: Reader, *, only: str = "", but: tuple[str, ...] = ()) -> None:
        for short, column in self.table.kind.columns.items():
            if column.field and short in self.cells and short not in (KEY, *but) and only in ("", short):
                with self.noting(short):
                    self.values[column.field.name] = reader.value(column.field, self.cells[short])

    def apply(self, *, but: tuple[str, ...] = ()) -> None:
        """Give the row its values, and note those that it cannot do without."""
        for short, column in self.table.kind.columns.items():
            if (each := column.field) and short != KEY and each.name not in but:
                value = self.values.get(each.name, getattr(self.row, each.attname))
                asked = (self.new or each.name in self.values) and not self.copied
                if (value is None and not each.null) or (value == "" and asked and not each.blank):
                    self.wrong.setdefault(short, "This cannot be empty.")
                elif each.name in self.values:
                    setattr(self.row, each.name, value)

    def problems(self) -> Iterator[Problem]:
        return (self.table.problem(self.line.row, column, text) for column, text in self.wrong.items())


def changed(cells: dict[str, Cell], columns: dict[str, str], was: dict[str, Cell]) -> dict[str, Cell]:
    def plain(cell: Cell) -> str:
        return " ".join(cell.split()) if isinstance(cell, str) else f"{cell:.15g}"

    return {each: cells.get(each, "") for each in columns if plain(cells.get(each, "")) != plain(was.get(each, ""))}
