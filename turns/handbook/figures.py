"""A table as a form: one field for each figure, found from the table's own types."""

from collections.abc import Callable, Mapping
from functools import reduce
from operator import getitem
from typing import Any

from django import forms
from django.utils.text import capfirst
from msgspec import inspect

from arcadia.engine.events import worded
from arcadia.engine.figures import Figure, Route, whole, written_out
from arcadia.engine.ranges import Between, KeyOf
from arcadia.engine.tables import SWITCHES, Document, Table, Tables, all_tables

#: A figure that declares no range may be this many times the largest of its name, so that no month is made endless.
LATITUDE = 20
LEAST_LIMIT = 200
INITIALS = {"npc", "sp", "sl", "ma", "br"}


def latitude(figure: Figure, standard: Mapping[Route, Figure]) -> Between:
    alike = (number for path, each in standard.items() if path[-1] == figure.path[-1] for number in each.numbers)
    most = max(LEAST_LIMIT, LATITUDE * max(map(abs, alike), default=0))
    return Between(-most, most, step=0)


class ListField(forms.CharField):
    """Several of another field, separated by commas."""

    def __init__(self, each: forms.Field, **options: Any) -> None:
        super().__init__(required=False, max_length=20_000, help_text="Separated by commas.", **options)
        self.each = each

    def prepare_value(self, value: Any) -> Any:
        return ", ".join(map(str, value)) if isinstance(value, list) else value

    def clean(self, value: Any) -> Any:
        return [self.each.clean(part.strip()) for part in super().clean(value).split(",") if part.strip()]


def field_for(figure: Figure, standard: Mapping[Route, Figure], tables: Tables) -> forms.Field:
    required = not figure.optional
    if entry := figure.entry:
        field = ListField(field_for(entry, standard, tables))
        if isinstance(entry.limit, KeyOf):
            field.help_text = f"Separated by commas, from: {', '.join(entry.limit.choices(tables))}."
        return field
    match figure.kind:
        case inspect.BoolType():
            return forms.BooleanField(required=False)
        case inspect.IntType() | inspect.FloatType():
            limit = figure.limit if isinstance(figure.limit, Between) else latitude(figure, standard)
            number: Callable[..., forms.Field] = (
                forms.IntegerField if isinstance(figure.kind, inspect.IntType) else forms.FloatField
            )
            words = dict.fromkeys(("min_value", "max_value"), limit.advice)
            return number(min_value=limit.least, max_value=limit.most, required=required, error_messages=words)
        case inspect.LiteralType():
            return choice_of({str(value): str(value) or "—" for value in figure.kind.values})
        case inspect.EnumType():
            return choice_of({each.value: each.value for each in figure.kind.cls})
    if isinstance(figure.limit, KeyOf):
        return choice_of(figure.limit.choices(tables))
    return forms.CharField(max_length=max(200, len(figure.value or "")), required=False)


def choice_of(choices: dict[str, str]) -> forms.Field:
    words = {"invalid_choice": f"“%(value)s” is not one of: {', '.join(filter(None, choices)).replace('%', '%%')}."}
    return forms.ChoiceField(choices=choices, required="" not in choices, error_messages=words)


#: A field, with its standard figure if it differs from that.
Cell = tuple[forms.BoundField, Figure | None]


class TableForm(forms.Form):
    """`tables` are the campaign's, in which a figure that names a row finds its choices."""

    def __init__(self, own: Table, standard: Table, *args: Any, tables: Tables | None = None) -> None:
        super().__init__(*args)
        self.tables = Tables.under({}) if tables is None else tables
        self.document, self.figures = written_out(own), list(whole(own).figures())
        self.standard = {each.path: each for each in whole(standard).figures()}
        self.kind = whole(own).kind
        for figure in self.figures:
            field = self.fields[figure.name] = field_for(figure, self.standard, self.tables)
            field.initial, field.label = figure.value, capfirst(step_name(figure.path[-1]))

    def clean(self) -> None:
        if not self.errors:
            for path, complaint in Figure.of(self.kind, self.edited()).faults(self.tables):
                name = ".".join(map(str, path))
                self.add_error(name if name in self.fields else None, complaint)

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
        return [(place(path), fields) for path, fields in rows.items()]


def step_name(step: str | int) -> str:
    if isinstance(step, int):
        return f"row {step + 1}"
    return " ".join(word.upper() if word in INITIALS else word for word in step.split("_"))


def place(path: Route) -> str:
    return " › ".join(map(step_name, path))


def in_words(table: Table) -> dict[str, str]:
    """Each figure, by where it is in the table."""
    return {place(each.path): "" if each.value is None else worded(each.value) for each in whole(table).figures()}


def standard_of(rules: dict[str, Document], topic: str) -> Table:
    """The table as printed, in the variant that these rules' switches choose."""
    return Tables.under({} if topic == SWITCHES else {SWITCHES: rules.get(SWITCHES, {})})[all_tables()[topic]]
