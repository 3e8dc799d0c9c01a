"""The differences between two worlds, column by column."""

from collections.abc import Iterable, Iterator
from typing import Any

from msgspec import Struct

from arcadia.engine.rows import game_models
from arcadia.engine.snapshot import Snapshot, by_key, layout
from arcadia.engine.world import World

Columns = dict[str, Any]


class Edit(Struct):
    """Only the columns that differ. A row that was added has no `before`, and one that was removed no `after`."""

    table: str
    key: str
    before: Columns | None
    after: Columns | None


def rows_of(world: Snapshot, table: str) -> dict[str, Columns]:
    names = layout(game_models()[table]).names
    return {row[0]: dict(zip(names, row, strict=True)) for row in world.get(table, ())}


def edits_between(before: Snapshot, after: Snapshot) -> Iterator[Edit]:
    for table in game_models():
        old, new = rows_of(before, table), rows_of(after, table)
        for key in {**old, **new}:
            if key not in old or key not in new:
                yield Edit(table, key, old.get(key), new.get(key))
            elif changed := [name for name in old[key] if old[key][name] != new[key][name]]:
                yield Edit(table, key, *({name: row[name] for name in changed} for row in (old[key], new[key])))


def with_edits(world: Snapshot, edits: Iterable[Edit]) -> Snapshot:
    """An edit is left out if what it changed is no longer as it found it."""
    tables = {table: rows_of(world, table) for table in game_models()}
    for edit in edits:
        rows = tables[edit.table]
        row = rows.get(edit.key)
        if edit.before is None and edit.after is not None:
            rows.setdefault(edit.key, edit.after)
        elif row and edit.before and all(row.get(name) == was for name, was in edit.before.items()):
            if edit.after is None:
                del rows[edit.key]
            else:
                row.update(edit.after)
    return mended({table: by_key(as_values(table, row) for row in rows.values()) for table, rows in tables.items()})


def as_values(table: str, row: Columns) -> tuple[Any, ...]:
    return tuple(row.get(field.name, field.get_default()) for field in layout(game_models()[table]).fields)


def mended(snapshot: Snapshot) -> Snapshot:
    """Without links to rows that are not there, which a world cuts as it builds each table."""
    world = World(snapshot)
    for model in game_models().values():
        world.keyed(model)
    return world.snapshot()
