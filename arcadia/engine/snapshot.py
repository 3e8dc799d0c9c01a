"""A world as plain values, free of database ids: what is stored, compared, exported and hashed."""

from collections import namedtuple
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import cache
from hashlib import blake2b
from operator import itemgetter
from typing import Any

import msgspec
from django.db import models
from isal import isal_zlib

from arcadia.engine.calendar import Date, MonthField
from arcadia.engine.rows import GameRow, game_models
from arcadia.engine.upgrades import FIRST_RELEASE, RELEASE, SNAPSHOTS

Values = tuple[Any, ...]
#: Rows by model label, each sorted by key. A row's values are in the order of its `Layout`, and a link is a key.
Snapshot = dict[str, list[Values]]

encode = msgspec.json.Encoder(enc_hook=int).encode  # the hook is for `Date`


@dataclass(frozen=True)
class Layout:
    """The columns of a model that belong to the game: its key first, and no link to anything outside the world."""

    fields: tuple[models.Field, ...]
    names: tuple[str, ...]
    attnames: tuple[str, ...]
    links: tuple[tuple[int, Any], ...]
    months: tuple[int, ...]
    documents: tuple[int, ...]
    flags: tuple[int, ...]

    def from_database(self, rows: list[Values]) -> Iterable[Values]:
        """Values from rows as a cursor gives them. Going by columns, it passes over those that need no change."""
        if not rows:
            return ()
        columns: list[Sequence[Any]] = list(zip(*rows, strict=True))
        for at, _ in self.links:
            columns[at] = [each and each.partition(".")[2] for each in columns[at]]
        for places, convert in ((self.months, Date), (self.flags, bool), (self.documents, _loaded)):
            for at in places:
                columns[at] = [None if each is None else convert(each) for each in columns[at]]
        return zip(*columns, strict=True)

    def to_values(self, attributes: Values) -> Values:
        """A row's values, from its attributes as Django holds them."""
        if not (self.links or self.documents):
            return attributes
        values = list(attributes)
        for at, _ in self.links:
            if values[at] is not None:
                values[at] = values[at].partition(".")[2]
        for at in self.documents:
            values[at] = _copied(values[at])
        return tuple(values)

    def to_attributes(self, values: Values, campaign_id: int) -> dict[str, Any]:
        attributes = dict(zip(self.attnames, values, strict=True))
        attributes["id"] = f"{campaign_id}.{values[0]}"
        attributes["campaign_id"] = campaign_id
        for at, link in self.links:
            if values[at] is not None:
                attributes[link.attname] = f"{campaign_id}.{values[at]}"
        for at in self.months:
            if values[at] is not None:
                attributes[self.attnames[at]] = Date(values[at])
        for at in self.documents:
            attributes[self.attnames[at]] = _copied(values[at])
        return attributes

    def to_parameters(self, values: Values, campaign_id: int) -> list[Any]:
        """A row as the database takes it: its id, its campaign, then its columns."""
        row = list(values)
        for at, _ in self.links:
            if row[at] is not None:
                row[at] = f"{campaign_id}.{row[at]}"
        for at in self.months:
            if row[at] is not None:
                row[at] = int(row[at])
        for at in self.documents:
            row[at] = encode(row[at]).decode()
        return [f"{campaign_id}.{row[0]}", campaign_id, *row]


def _loaded(text: str) -> Any:
    document = msgspec.json.decode(text)
    return _copied(document) if "{" in text else document


def _copied(document: Any) -> Any:
    if document == []:
        return []
    # Sorted, because PostgreSQL and SQLite hand back an object's keys in different orders.
    return msgspec.json.decode(msgspec.json.encode(document, enc_hook=int, order="sorted"))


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
        links=tuple((at, field) for at, field in enumerate(fields) if field.is_relation),
        months=tuple(at for at, field in enumerate(fields) if isinstance(field, MonthField)),
        documents=tuple(at for at, field in enumerate(fields) if isinstance(field, models.JSONField)),
        flags=tuple(at for at, field in enumerate(fields) if isinstance(field, models.BooleanField)),
    )


def by_key(rows: Any) -> list[Values]:
    return sorted(rows, key=itemgetter(0))


def indexed(snapshot: Snapshot, model: type[GameRow], column: str) -> dict[Any, Any]:
    """One model's rows as named tuples, by one column. Of several with the same value, it has the first."""
    at, named = layout(model).names.index(column), _named_tuple(model)
    return {row[at]: named._make(row) for row in reversed(snapshot.get(model._meta.label_lower, []))}


@cache
def _named_tuple(model: type[GameRow]) -> Any:
    return namedtuple(model.__name__, layout(model).names)


class Stored(msgspec.Struct):
    columns: tuple[str, ...]
    rows: list[Values]

    def named_rows(self) -> list[dict[str, Any]]:
        return [dict(zip(self.columns, row, strict=True)) for row in self.rows]


def pack(snapshot: Snapshot) -> bytes:
    named = {label: Stored(layout(game_models()[label]).names, rows) for label, rows in snapshot.items() if rows}
    return isal_zlib.compress(encode({"release": RELEASE, **named}), level=1)


def unpack(packed: bytes) -> Snapshot:
    """The snapshot in today's layout: upgraded, and with its default in each column that has been added since."""
    named: dict[str, Any] = msgspec.json.decode(isal_zlib.decompress(packed), type=dict[str, Stored | str])
    release = named.pop("release", FIRST_RELEASE)
    if SNAPSHOTS.since(release):
        world = SNAPSHOTS.applied({label: stored.named_rows() for label, stored in named.items()}, release)
        return {
            label: by_key(in_layout(model, world[label])) for label, model in game_models().items() if label in world
        }
    return {label: conformed(model, named[label]) for label, model in game_models().items() if label in named}


def conformed(model: type[GameRow], stored: Stored) -> list[Values]:
    return stored.rows if stored.columns == layout(model).names else in_layout(model, stored.named_rows())


def in_layout(model: type[GameRow], rows: list[dict[str, Any]]) -> list[Values]:
    defaults = {field.name: field.get_default() for field in layout(model).fields}
    return [tuple(row.get(name, default) for name, default in defaults.items()) for row in rows]


def digest(snapshot: Snapshot) -> str:
    return blake2b(encode(sorted(item for item in snapshot.items() if item[1])), digest_size=16).hexdigest()


def pack_and_digest(snapshot: Snapshot) -> tuple[bytes, str]:
    """Both, from one encoding of the rows."""
    encoded: Any = {label: msgspec.Raw(encode(rows)) for label, rows in snapshot.items() if rows}
    return pack(encoded), digest(encoded)
