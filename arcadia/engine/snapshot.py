"""A world as plain values, free of database ids: what is stored, compared, exported and hashed."""

from collections import namedtuple
from functools import cache
from hashlib import blake2b
from operator import itemgetter
from typing import Any

import msgspec
from isal import isal_zlib

from arcadia.engine.layout import Values, layout
from arcadia.engine.rows import GameRow, game_models
from arcadia.engine.upgrades import FIRST_RELEASE, RELEASE, SNAPSHOTS

#: Rows by model label, each sorted by key. A row's values are in the order of its `Layout`, and a link is a key.
Snapshot = dict[str, list[Values]]

encode = msgspec.json.Encoder(enc_hook=int).encode  # the hook is for `Date`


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
