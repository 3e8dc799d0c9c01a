"""The differences between two worlds, column by column."""

from collections.abc import Iterator, Mapping
from typing import Any

from msgspec import Struct

from arcadia.engine.calendar import Date, MonthField
from arcadia.engine.layout import layout
from arcadia.engine.rows import game_models
from arcadia.engine.snapshot import Snapshot
from arcadia.engine.world import World
from characters.admin.edits import worded
from characters.models import Character

Columns = dict[str, Any]


class Edit(Struct, omit_defaults=True):
    """Only the columns that differ. A row that was added has no `before`, and one that was removed no `after`."""

    table: str
    key: str
    before: Columns | None
    after: Columns | None
    #: The key of a man who came between two months, if this is his row or links to him. `after` is then whole.
    newcomer: str = ""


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
                was, now = ({name: row[name] for name in changed} for row in (old[key], new[key]))
                yield Edit(table, key, was, now)


def as_values(table: str, row: Columns) -> tuple[Any, ...]:
    return tuple(row.get(field.name, field.get_default()) for field in layout(game_models()[table]).fields)


def mended(snapshot: Snapshot) -> Snapshot:
    """Without links to rows that are not there, which a world cuts as it builds each table."""
    world = World(snapshot)
    for model in game_models().values():
        world.keyed(model)
    return world.snapshot()


def names_in(world: Snapshot) -> dict[str, str]:
    """Of everything that has one, by key. Where two share a key, the character has it."""
    rows = (row for table in (*world, Character._meta.label_lower) for row in rows_of(world, table).values())
    return {row["key"]: row["name"] for row in rows if row.get("name")}


def column_in_words(field: Any, value: Any, names: Mapping[str, str]) -> tuple[str, str]:
    if field.is_relation:
        value = names.get(value, value)
    elif isinstance(field, MonthField) and value is not None:
        value = Date(value)
    return str(field.verbose_name), worded(field, value)
