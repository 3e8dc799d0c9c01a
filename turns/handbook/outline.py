"""A table in the game's words: each section, row and figure with its label, and its value as a GM would say it."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property
from typing import Any

from msgspec import inspect

from arcadia.campaigns.audit import Change
from arcadia.engine.calendar import Moon
from arcadia.engine.figures import Figure, Route, whole
from arcadia.engine.ranges import KeyOf, OfTheYear, name_of
from arcadia.engine.tables import Band, Tables, all_tables
from characters.tables.references import RANK_NAMES
from turns.handbook import legends
from turns.handbook.legends import Legend
from turns.handbook.tables import NAMED, span


@dataclass(frozen=True)
class Part:
    figure: Figure
    legend: Legend
    #: The campaign's, in which a figure that names a row finds that row's name.
    tables: Tables
    within: "Part | None" = None

    @property
    def label(self) -> str:
        return self.legend.label

    @property
    def path(self) -> Route:
        return self.figure.path

    @cached_property
    def parts(self) -> "list[Part]":
        return [Part(each, self.legend_of(each), self.tables, self) for each in self.figure.parts() or ()]

    @cached_property
    def is_figure(self) -> bool:
        return self.figure.parts() is None

    @property
    def is_struct(self) -> bool:
        return isinstance(self.figure.kind, inspect.StructType)

    def legend_of(self, part: Figure) -> Legend:
        step, kind = part.path[-1], self.figure.kind
        if isinstance(kind, inspect.StructType):
            return legends.of_figure(kind.cls, str(step))
        if isinstance(part.kind, inspect.StructType) and part.value.get("name"):
            return Legend(part.value["name"])
        if isinstance(part.kind, inspect.StructType) and issubclass(part.kind.cls, Band):
            return Legend(span(Band(low=part.value["low"], high=part.value["high"])))
        if isinstance(step, int):
            return Legend(f"Row {step + 1}")
        keys = choices(Figure.of(kind.key_type, step), self.tables) if isinstance(kind, inspect.DictType) else None
        return Legend((keys or self.tables.derived(well_known)).get(step) or in_capitals(step))

    def everything(self) -> "Iterator[Part]":
        yield self
        for part in self.parts:
            yield from part.everything()

    @cached_property
    def figures(self) -> "list[Part]":
        return [each for each in self.everything() if each.is_figure]

    def trail(self, below: "Part | None" = None) -> list[str]:
        """The labels that lead to it from its table, or from another part."""
        return [*self.within.trail(below), self.label] if self.within and self is not below else []

    @property
    def place(self) -> str:
        return " › ".join(self.trail())

    @property
    def words(self) -> str:
        names, value = choices(self.figure.entry or self.figure, self.tables), self.figure.value
        return ", ".join(in_words(each, names or {}) for each in (value if isinstance(value, list) else [value]))


def outline(tables: Tables, topic: str) -> Part:
    return Part(whole(tables[all_tables()[topic]]), legends.of_table(topic), tables)


def in_capitals(key: str) -> str:
    """A code, such as JB, stays as it is."""
    return key if key[:1].isupper() or key[:1].isdigit() else name_of(key)


def well_known(tables: Tables) -> dict[str, str]:
    rows = (tables.section(each) for each in (*NAMED, "church.positions"))
    return {key: row.name for each in rows for key, row in each.items()} | {k: str(v) for k, v in RANK_NAMES.items()}


def choices(figure: Figure, tables: Tables) -> dict[Any, str] | None:
    """What each value that it may have is called. None for a number or free text."""
    match figure.kind, figure.limit:
        case inspect.LiteralType(values=values), _:
            return {value: in_capitals(str(value)) for value in values}
        case inspect.EnumType(cls=members), _:
            return {each.value: name_of(each.value) for each in members}
        case _, KeyOf() as limit:
            return limit.choices(tables)
        case _, OfTheYear():
            return {moon.value: moon.name.title() for moon in Moon}
    return None


def in_words(value: Any, names: dict[Any, str]) -> str:
    if value is None or value == "":
        return ""
    if isinstance(value, bool):
        return "yes" if value else "no"
    return names.get(value) or (f"{value:,.10g}" if isinstance(value, int | float) else str(value))


def changes(old: Part | None, new: Part | None) -> Iterator[Change]:
    """A row that comes or goes is one change, with its figures."""
    if old and new and old.figure.value == new.figure.value:
        return
    if old and new and not new.is_figure:
        was, now = ({each.path: each for each in side.parts} for side in (old, new))
        for path in was | now:
            yield from changes(was.get(path), now.get(path))
    elif part := new or old:
        before, after = (summary(side) if side else "" for side in (old, new))
        if before != after:
            yield Change(part.place, before, after)


def summary(part: Part) -> str:
    if part.is_figure:
        return part.words
    told = (each for each in part.figures if each.figure.value)
    return "; ".join(f"{' '.join(each.trail(part))}: {each.words}" for each in told)


def changes_between(old: Tables, new: Tables) -> dict[str, list[Change]]:
    """By topic."""
    topics = (topic for topic, table in all_tables().items() if old[table] != new[table])
    return {topic: list(changes(outline(old, topic), outline(new, topic))) for topic in topics}
