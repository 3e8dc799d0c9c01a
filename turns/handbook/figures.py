"""A table as a form: one field for each figure, found from the table's own types."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from functools import reduce
from operator import getitem
from typing import Any

import msgspec
from django import forms
from django.utils.text import capfirst
from msgspec import inspect

from arcadia.engine.events import worded
from arcadia.engine.tables import SWITCHES, Document, Table, Tables, all_tables

Route = tuple[str | int, ...]
DICE = re.compile(r"[0-9]+d[0-9]+")
#: A figure may be this many times the largest of its name in the table, so that no month is made endless.
LATITUDE = 20
LEAST_LIMIT = 200
#: These may be negative even where none is as printed.
SIGNED = {"low", "high", "status", "death", "mention", "promotion", "plunder"}
INITIALS = {"npc", "sp", "sl", "ma", "br"}


@dataclass(frozen=True)
class Figure:
    path: Route
    kind: inspect.Type
    value: Any

    @property
    def name(self) -> str:
        return ".".join(map(str, self.path))

    @property
    def numbers(self) -> list[float]:
        return [each for each in (self.value if isinstance(self.value, list) else [self.value]) if is_number(each)]


def is_number(value: Any) -> bool:
    return isinstance(value, int | float) and not isinstance(value, bool)


def written_out(figures: Table) -> Document:
    """The table with every default spelt out."""
    document: Document = msgspec.json.decode(msgspec.json.encode(figures))
    return document


def figures_in(kind: inspect.Type, value: Any, path: Route = ()) -> Iterator[Figure]:
    parts: Any
    match kind:
        case inspect.StructType():
            parts = ((field.type, field.encode_name) for field in kind.fields)
        case inspect.DictType():
            parts = ((kind.value_type, key) for key in value)
        case inspect.VarTupleType(item_type=inspect.StructType()):
            parts = ((kind.item_type, at) for at in range(len(value)))
        case inspect.TupleType():
            parts = ((item, at) for at, item in enumerate(kind.item_types))
        case inspect.UnionType(types=(inspect.StructType() as struct, _)):
            yield from figures_in(struct, value, path) if value else ()
            return
        case _:
            yield Figure(path, kind, value)
            return
    for inner, key in parts:
        yield from figures_in(inner, value[key], (*path, key))


class ListField(forms.CharField):
    """Several of another field, separated by commas."""

    def __init__(self, each: forms.Field, **options: Any) -> None:
        super().__init__(required=False, max_length=20_000, help_text="Separated by commas.", **options)
        self.each = each

    def prepare_value(self, value: Any) -> Any:
        return ", ".join(map(str, value)) if isinstance(value, list) else value

    def clean(self, value: Any) -> Any:
        return [self.each.clean(part.strip()) for part in super().clean(value).split(",") if part.strip()]


def field_for(kind: inspect.Type, example: Any, least: float, most: float) -> forms.Field:
    match kind:
        case inspect.UnionType():
            field = field_for(kind.types[0], example, least, most)
            field.required = False
            return field
        case inspect.VarTupleType():
            return ListField(field_for(kind.item_type, next(iter(example), ""), least, most))
        case inspect.BoolType():
            return forms.BooleanField(required=False)
        case inspect.IntType():
            return forms.IntegerField(min_value=int(least), max_value=int(most))
        case inspect.FloatType():
            return forms.FloatField(min_value=least, max_value=most)
        case inspect.LiteralType() | inspect.EnumType():
            values = kind.values if isinstance(kind, inspect.LiteralType) else [each.value for each in kind.cls]
            return forms.ChoiceField(choices=[(value, value or "—") for value in values], required="" not in values)
    if DICE.fullmatch(example):
        return forms.RegexField(r"\A[1-9]d([2-9]|1[0-9]|20)\Z", error_messages={"invalid": "Give dice, such as 2d6."})
    return forms.CharField(max_length=max(200, len(example)), required=False)


#: A field, with its standard figure if it differs from that.
Cell = tuple[forms.BoundField, Figure | None]


class TableForm(forms.Form):
    def __init__(self, own: Table, standard: Table, *args: Any) -> None:
        super().__init__(*args)
        kind, self.document = inspect.type_info(type(own)), written_out(own)
        self.figures = list(figures_in(kind, self.document))
        self.standard = {each.path: each for each in figures_in(kind, written_out(standard))}
        numbers: dict[str | int, list[float]] = {}
        for each in self.standard.values():
            numbers.setdefault(each.path[-1], []).extend(each.numbers)
        for figure in self.figures:
            like = [0, *numbers.get(figure.path[-1], [])]
            most = max(LEAST_LIMIT, LATITUDE * max(map(abs, like)))
            least = -most if min(like) < 0 or figure.path[-1] in SIGNED else 0
            field = self.fields[figure.name] = field_for(figure.kind, figure.value, least, most)
            field.initial, field.label = figure.value, capfirst(step_name(figure.path[-1]))

    def edited(self) -> Document:
        for figure in self.figures:
            reduce(getitem, figure.path[:-1], self.document)[figure.path[-1]] = self.cleaned_data[figure.name]  # type: ignore[arg-type,index]
        return self.document

    def groups(self) -> list[tuple[str, list[Cell]]]:
        """The fields by the row that they are in."""
        rows: dict[Route, list[Cell]] = {}
        for figure in self.figures:
            standard = self.standard.get(figure.path)
            differing = standard if standard and standard.value != figure.value else None
            rows.setdefault(figure.path[:-1], []).append((self[figure.name], differing))
        return [(" › ".join(map(step_name, path)), fields) for path, fields in rows.items()]


def step_name(step: str | int) -> str:
    if isinstance(step, int):
        return f"row {step + 1}"
    return " ".join(word.upper() if word in INITIALS else word for word in step.split("_"))


def in_words(table: Table) -> dict[str, str]:
    """Each figure, by where it is in the table."""
    figures = figures_in(inspect.type_info(type(table)), written_out(table))
    return {" › ".join(map(step_name, each.path)): "" if each.value is None else worded(each.value) for each in figures}


def standard_of(rules: dict[str, Document], topic: str) -> Table:
    """The table as printed, in the variant that these rules' switches choose."""
    return Tables.under({} if topic == SWITCHES else {SWITCHES: rules.get(SWITCHES, {})})[all_tables()[topic]]
