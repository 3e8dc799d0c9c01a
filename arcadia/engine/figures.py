"""Every figure of a table, with its place, type and limit: what a form draws, and what is checked as it comes in."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any

import msgspec
from msgspec import inspect

from arcadia.engine.ranges import Limit
from arcadia.engine.tables import Document, Table, Tables, all_tables, type_info
from arcadia.text import CONTROL_CHARACTERS, has_control_characters

Route = tuple[str | int, ...]


@dataclass(frozen=True)
class Figure:
    """A value in a table, or a section or list of them."""

    path: Route
    #: Without its limit, and without the `None` that makes it optional.
    kind: inspect.Type
    value: Any
    limit: Limit | None = None
    optional: bool = False

    @classmethod
    def of(cls, kind: inspect.Type, value: Any, path: Route = ()) -> "Figure":
        optional = isinstance(kind, inspect.UnionType)
        kind = kind.types[0] if isinstance(kind, inspect.UnionType) else kind
        if isinstance(kind, inspect.Metadata):
            return cls(path, kind.type, value, (kind.extra or {}).get("limit"), optional)
        return cls(path, kind, value, None, optional)

    @property
    def name(self) -> str:
        return ".".join(map(str, self.path))

    @property
    def numbers(self) -> list[float]:
        values = self.value if isinstance(self.value, list) else [self.value]
        return [each for each in values if isinstance(each, int | float) and not isinstance(each, bool)]

    @property
    def entry(self) -> "Figure | None":
        """If this is a list of plain values, what each is like. Such a list is one figure."""
        if not isinstance(self.kind, inspect.VarTupleType):
            return None
        entry = Figure.of(self.kind.item_type, None, self.path)
        return None if isinstance(entry.kind, inspect.StructType) else entry

    def parts(self) -> "list[Figure] | None":
        """What a section, a row or a list of rows holds. A single figure has no parts."""
        kinds: Any
        match self.kind:
            case inspect.StructType():
                kinds = [(field.encode_name, field.type) for field in self.kind.fields if self.value]
            case inspect.DictType():
                kinds = [(key, self.kind.value_type) for key in self.value]
            case inspect.VarTupleType() if not self.entry:
                kinds = [(at, self.kind.item_type) for at in range(len(self.value))]
            case inspect.TupleType():
                kinds = enumerate(self.kind.item_types)
            case _:
                return None
        return [Figure.of(kind, self.value[step], (*self.path, step)) for step, kind in kinds]

    def figures(self) -> "Iterator[Figure]":
        parts = self.parts()
        if parts is None:
            yield self
        for part in parts or ():
            yield from part.figures()

    def faults(self, tables: Tables) -> Iterator[tuple[Route, str]]:
        """Where it, or anything in it, is outside its limit, and what to give instead."""
        if self.value is None:
            return
        if self.limit and (complaint := self.limit.complaint(self.value, tables)):
            yield self.path, complaint
        if isinstance(self.value, str) and has_control_characters(self.value):
            yield self.path, CONTROL_CHARACTERS
        inner = self.parts() or []
        match self.kind:
            case inspect.DictType():
                inner += [Figure.of(self.kind.key_type, key, self.path) for key in self.value]
            case inspect.VarTupleType() if self.entry:
                inner += [Figure.of(self.kind.item_type, each, self.path) for each in self.value]
            case inspect.VarTupleType() if not self.value:
                yield self.path, "Give at least one row."
            case inspect.StructType():
                yield from self._out_of_order(self.kind.cls)
        for each in inner:
            yield from each.faults(tables)

    def _out_of_order(self, row: Any) -> Iterator[tuple[Route, str]]:
        for lower, upper in row.ordered.items():
            if self.value[upper] is not None and self.value[upper] < self.value[lower]:
                yield (*self.path, upper), f"Give no less than its {lower.replace('_', ' ')}, {self.value[lower]:,}."


def written_out(figures: Table) -> Document:
    """The table with every default spelt out."""
    document: Document = msgspec.json.decode(msgspec.json.encode(figures))
    return document


def whole(table: Table) -> Figure:
    return Figure.of(type_info(type(table)), written_out(table))


def faults(tables: Tables) -> dict[Route, str]:
    """Every figure of a campaign that is outside its limit, by its table and its place there."""
    return {
        (topic, *path): complaint
        for topic, table in all_tables().items()
        for path, complaint in whole(tables[table]).faults(tables)
    }
