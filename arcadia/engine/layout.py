"""A game model's columns, and the three forms of its rows: a snapshot's values, Django's attributes, and SQL's.

Rows are converted a column at a time, which passes over the many columns that are the same in every form.
"""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from functools import cache, partial
from typing import Any

import msgspec
from django.db import models

from arcadia.engine.calendar import Date, MonthField
from arcadia.engine.rows import GameRow, game_models

Values = tuple[Any, ...]
Column = Sequence[Any]
#: The places of some columns, and what is to be done to each.
Conversion = tuple[Iterable[int], Callable[[Column], Column]]


@dataclass(frozen=True)
class Layout:
    """The columns of a model that belong to the game: its key first, and no link to anything outside the world."""

    fields: tuple[models.Field, ...]
    names: tuple[str, ...]
    attnames: tuple[str, ...]
    #: By their places among the columns, as are the next three.
    links: dict[int, Any]
    months: tuple[int, ...]
    documents: tuple[int, ...]
    flags: tuple[int, ...]

    def from_database(self, rows: Iterable[Values]) -> Iterable[Values]:
        conversions = (self.links, keys), (self.months, dates), (self.flags, flags), (self.documents, decoded)
        return zip(*converted(rows, *conversions), strict=True)

    def from_attributes(self, rows: Iterable[Values]) -> Iterable[Values]:
        return zip(*converted(rows, (self.links, keys), (self.documents, copies)), strict=True)

    def to_attributes(self, rows: Iterable[Values], campaign_id: int) -> Iterable[Values]:
        """In the order of `all_attnames`."""
        return self._in_campaign(campaign_id, rows, (self.months, dates), (self.documents, copies))

    def to_parameters(self, rows: Iterable[Values], campaign_id: int) -> Iterable[Values]:
        """Likewise, as the database takes them."""
        return self._in_campaign(campaign_id, rows, (self.months, numbers), (self.documents, encoded))

    @property
    def all_attnames(self) -> tuple[str, ...]:
        return "id", "campaign_id", *self.attnames

    def _in_campaign(self, campaign_id: int, rows: Iterable[Values], *conversions: Conversion) -> Iterable[Values]:
        if not (columns := converted(rows, (self.links, partial(ids, campaign_id)), *conversions)):
            return ()
        return zip(ids(campaign_id, columns[0]), [campaign_id] * len(columns[0]), *columns, strict=True)


@cache
def layout(model: type[GameRow]) -> Layout:
    fields = tuple(
        field
        for field in model._meta.concrete_fields
        if not field.primary_key and (not field.is_relation or field.related_model in game_models().values())
    )
    return Layout(
        fields=fields,
        names=tuple(field.name for field in fields),
        attnames=tuple(field.attname for field in fields),
        links={at: field for at, field in enumerate(fields) if field.is_relation},
        months=tuple(at for at, field in enumerate(fields) if isinstance(field, MonthField)),
        documents=tuple(at for at, field in enumerate(fields) if isinstance(field, models.JSONField)),
        flags=tuple(at for at, field in enumerate(fields) if isinstance(field, models.BooleanField)),
    )


def converted(rows: Iterable[Values], *conversions: Conversion) -> list[Column]:
    """The rows' columns; none, if there are no rows."""
    columns: list[Column] = list(zip(*rows, strict=True))
    for places, convert in conversions if columns else ():
        for at in places:
            columns[at] = convert(columns[at])
    return columns


def keys(column: Column) -> Column:
    return [each and each.partition(".")[2] for each in column]


def ids(campaign_id: int, column: Column) -> Column:
    prefix = f"{campaign_id}."
    return [None if each is None else prefix + each for each in column]


def each_as(kind: type, column: Column) -> Column:
    """A column holds few different values, so each is made once."""
    made = {each: None if each is None else kind(each) for each in set(column)}
    return [made[each] for each in column]


dates, numbers, flags = partial(each_as, Date), partial(each_as, int), partial(each_as, bool)


def copies(column: Column) -> Column:
    # Sorted, because PostgreSQL and SQLite hand back an object's keys in different orders.
    documents: Column = msgspec.json.decode(msgspec.json.encode(column, enc_hook=int, order="sorted"))
    return documents


def decoded(column: Column) -> Column:
    return copies(msgspec.json.decode(f"[{','.join(column)}]"))


def encoded(column: Column) -> Column:
    return [msgspec.json.encode(each, enc_hook=int).decode() for each in column]
