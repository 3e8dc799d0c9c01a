"""A snapshot with every column named."""

from functools import cache
from typing import Any

from msgspec import structs

from arcadia.engine.calendar import Date
from arcadia.engine.layout import Values, layout
from arcadia.engine.rows import GameRow, game_models
from arcadia.engine.snapshot import Snapshot, by_key
from turns.transfer.archive.columns import DamageError, check_slug, kind_of, read, reading, struct_of
from turns.transfer.archive.text import Plain


def named(world: Snapshot) -> dict[str, list[Plain]]:
    return {table: [named_row(game_models()[table], row) for row in rows] for table, rows in world.items() if rows}


def named_row(model: type[GameRow], row: Values) -> Plain:
    columns = layout(model)
    months = {columns.names[at]: Date(row[at]).iso for at in columns.months if row[at] is not None}
    return dict(zip(columns.names, row, strict=True)) | months


@cache
def rows_kind(model: type[GameRow]) -> Any:
    row = struct_of(model.__name__, ((field, kind_of(field)) for field in layout(model).fields))
    return list[row]  # type: ignore[valid-type]


def snapshot_of(world: dict[str, Any], place: str) -> Snapshot:
    snapshot = {}
    for table, rows in world.items():
        with reading(f"{place}.{table[:100]}"):
            if (model := game_models().get(table)) is None:
                raise ValueError("This release has no such table")
            snapshot[table] = by_key(map(structs.astuple, read(rows, rows_kind(model))))
            check_keys(model, [row[0] for row in snapshot[table]])
    return snapshot


def check_keys(model: type[GameRow], keys: list[str]) -> None:
    if len(set(keys)) < len(keys):
        raise ValueError("Two rows have the same key")
    if "name" in layout(model).names:  # What has a name may have a page, with its key in the address.
        for key in keys:
            check_slug(key)


def keys_of(world: Snapshot, model: type[GameRow]) -> set[str]:
    return {row[0] for row in world.get(model._meta.label_lower, ())}


def check_links(world: Snapshot, place: str) -> None:
    for table, rows in world.items():
        for at, link in layout(game_models()[table]).links.items():
            if missing := {row[at] for row in rows} - keys_of(world, link.related_model) - {None}:
                raise DamageError(f"{place}.{table}", f"A row's {link.name} is “{min(missing)}”, which is not there")
