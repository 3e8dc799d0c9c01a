"""A table, or one row of it, as a form: a field for each figure, found from the table's own types."""

from collections.abc import Callable, Mapping
from copy import deepcopy
from functools import reduce
from operator import getitem
from typing import Any

import msgspec
from django import forms
from django.utils.html import format_html, format_html_join
from django.utils.safestring import SafeString
from msgspec import inspect

from arcadia.engine.figures import Figure, Route
from arcadia.engine.ranges import Between
from arcadia.engine.tables import Document, Tables
from turns.handbook.figures import latitude, standard_of
from turns.handbook.outline import Part, choices, outline
from turns.house_rules import layout
from turns.house_rules.lists import LISTS

LONG_TEXT = 40


class ListField(forms.CharField):
    """Several of another field, separated by commas."""

    def __init__(self, each: forms.Field, *, long: bool) -> None:
        super().__init__(required=False, max_length=20_000, widget=forms.Textarea({"rows": 2}) if long else None)
        self.each = each

    def prepare_value(self, value: Any) -> Any:
        return ", ".join(map(str, value)) if isinstance(value, list) else value

    def clean(self, value: Any) -> Any:
        return [self.each.clean(part.strip()) for part in super().clean(value).split(",") if part.strip()]


class OneBoxEach(forms.SelectMultiple):
    """A box for each entry, in order, and an empty one for another."""

    def render(self, name: str, value: Any, attrs: Any = None, renderer: Any = None) -> SafeString:
        box, first = forms.Select(self.attrs, [("", "—"), *self.choices]), attrs or {}
        entries = enumerate([*filter(None, value or ()), ""])
        boxes = ((box.render(name, entry, {} if at else first, renderer),) for at, entry in entries)
        return format_html('<span class="boxes">{}</span>', format_html_join("", "{}", boxes))


class ChoicesField(forms.Field):
    """Several choices, which may also come separated by commas."""

    def __init__(self, each: forms.Field, names: Mapping[Any, str]) -> None:
        super().__init__(required=False, widget=OneBoxEach(choices=list(names.items())))
        self.each = each

    def clean(self, value: Any) -> Any:
        return [self.each.clean(part.strip()) for part in ",".join(map(str, value or ())).split(",") if part.strip()]


def field_for(figure: Figure, standard: Mapping[Route, Figure], tables: Tables) -> forms.Field:
    if entry := figure.entry:
        each, names = field_for(entry, standard, tables), choices(entry, tables)
        if names and any(key != name for key, name in names.items()):
            return ChoicesField(each, names)
        return ListField(each, long=len(str(figure.value)) > LONG_TEXT)
    if (names := choices(figure, tables)) is not None:
        return choice_of(names, int if isinstance(figure.kind, inspect.IntType) else str)
    match figure.kind:
        case inspect.BoolType():
            return forms.BooleanField(required=False)
        case inspect.IntType() | inspect.FloatType():
            limit = figure.limit if isinstance(figure.limit, Between) else latitude(figure, standard)
            number: Callable[..., forms.Field] = (
                forms.IntegerField if isinstance(figure.kind, inspect.IntType) else forms.FloatField
            )
            words = dict.fromkeys(("min_value", "max_value"), limit.advice)
            return number(
                min_value=limit.least, max_value=limit.most, required=not figure.optional, error_messages=words
            )
    long = len(figure.value or "") > LONG_TEXT
    return forms.CharField(max_length=2000, required=False, widget=forms.Textarea({"rows": 2}) if long else None)


def choice_of(names: Mapping[Any, str], coerce: Callable[[str], Any]) -> forms.Field:
    offered = ", ".join(str(key) for key in names if key).replace("%", "%%")
    words = {"invalid_choice": f"“%(value)s” is not one of: {offered}."}
    return forms.TypedChoiceField(choices=names, coerce=coerce, required="" not in names, error_messages=words)


def blank_of(figure: Figure) -> Document | None:
    """For a section that a row may do without, such as an office's qualifications: that section with nothing in it."""
    kind = figure.kind
    if figure.optional and isinstance(kind, inspect.StructType) and not any(each.required for each in kind.fields):
        blank: Document = msgspec.json.decode(msgspec.json.encode(kind.cls()))
        return blank
    return None


def put(document: Document, path: Route, value: Any) -> None:
    holder: Any = reduce(getitem, path[:-1], document)  # type: ignore[arg-type]
    holder[path[-1]] = value


def opened(table: Part) -> Part:
    """With every section that may be left out drawn empty, so that it can be filled in."""
    document = deepcopy(table.figure.value)
    for part in table.everything():
        if part.figure.value is None and (blank := blank_of(part.figure)):
            put(document, part.path, blank)
    return Part(Figure.of(table.figure.kind, document), table.legend, table.tables)


class TableForm(forms.Form):
    """`row` names one that has a page of its own, as `regiments.KM`. Raises `KeyError` if there is none such."""

    def __init__(self, tables: Tables, topic: str, row: str = "", data: Any = None) -> None:
        super().__init__(data)
        self.topic, self.table = topic, opened(outline(tables, topic))
        self.part = layout.pages(self.table)[row]
        printed = opened(outline(standard_of(tables.house_rules, topic), topic))
        self.standard = {each.path: each for each in printed.figures}
        self.shown = list(layout.figures_on(self.part))
        # A program may send any figure of the table, whichever page it is on.
        paths = {each.path for each in self.shown}
        self.sent = [each for each in self.table.figures if each.path not in paths and each.figure.name in self.data]
        self.figures = [*self.shown, *self.sent]
        alike = {path: each.figure for path, each in self.standard.items()}
        for part in self.figures:
            field = self.fields[part.figure.name] = field_for(part.figure, alike, tables)
            field.initial, field.label = part.figure.value, part.label
            field.widget.attrs["aria-label"] = " ".join(part.trail(self.part))

    def clean(self) -> None:
        if not self.errors:
            for path, complaint in Figure.of(self.table.figure.kind, self.edited()).faults(self.table.tables):
                if (name := ".".join(map(str, path))) in self.fields:
                    self.add_error(name, complaint)

    def errors_elsewhere(self) -> list[str]:
        return [f"{each.place}: {error}" for each in self.sent for error in self[each.figure.name].errors]

    def edited(self) -> Document:
        return self.document_with({part.path: self.cleaned_data[part.figure.name] for part in self.figures})

    def restored(self) -> Document:
        """With the standard figures for those on this page. The campaign's own rows have none, and stay."""
        return self.document_with({part.path: printed.figure.value for part, printed in self.changed()})

    def document_with(self, values: Mapping[Route, Any]) -> Document:
        document: Document = deepcopy(self.table.figure.value)
        for path, value in values.items():
            put(document, path, value)
        for part in self.table.everything():
            if (blank := blank_of(part.figure)) and reduce(getitem, part.path, document) == blank:  # type: ignore[arg-type]
                put(document, part.path, None)
        return document

    def standard_for(self, part: Part) -> Part | None:
        """If the campaign's figure differs from it."""
        printed = self.standard.get(part.path)
        return printed if printed and printed.figure.value != part.figure.value else None

    def changed(self) -> list[tuple[Part, Part]]:
        return [(part, printed) for part in self.shown if (printed := self.standard_for(part))]

    def cell(self, part: Part) -> layout.Cell:
        return layout.Cell(
            part, self[part.figure.name] if part.figure.name in self.fields else None, self.standard_for(part)
        )

    def sections(self) -> list[layout.Section]:
        """The lists that he can add to come first."""
        lists = {each.path for each in LISTS.values() if each.topic == self.topic}
        return sorted(layout.sections(self.part, self.part, self.cell), key=lambda each: each.part.path not in lists)
