"""Moves snapshots in and out of the database. Publishing, undoing and importing all write through here."""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any, NoReturn

from django.db import connection

from arcadia.engine.rows import GameRow, game_models, revise
from arcadia.engine.snapshot import Snapshot, Values, by_key, layout


def read(campaign_id: int, *, history: bool = False) -> Snapshot:
    """A campaign's live rows, with one query a table; with `history`, the dead as well."""
    snapshot = {}
    for label, model in game_models().items():
        rows = model._base_manager.filter(campaign=campaign_id).order_by()
        columns = layout(model)
        found = (rows if history else rows.filter(model.live)).values_list(*columns.attnames)
        snapshot[label] = by_key(map(columns.to_values, found))
    return snapshot


def write(campaign_id: int, before: Snapshot, after: Snapshot) -> None:
    """Write the difference. Call it in a transaction, which is when the links between rows are checked."""
    gone = {}
    for label, model in game_models().items():
        old = {row[0]: row for row in before.get(label, ())}
        upsert(model, campaign_id, [row for row in after.get(label, ()) if old.pop(row[0], None) != row])
        gone[model] = [f"{campaign_id}.{key}" for key in old]
    # Last, so that a cascade finds only rows that are going anyway.
    for model, ids in gone.items():
        if ids:
            model._base_manager.filter(pk__in=ids).delete()
    revise(campaign_id)


def upsert(model: type[GameRow], campaign_id: int, rows: list[Values]) -> None:
    """What `bulk_create` does, without making instances, whose cost `benchmarks/shortcuts.py` measures."""
    if not rows:
        return
    columns, quoted = layout(model), connection.ops.quote_name
    names = ["id", "campaign_id", *(quoted(field.column) for field in columns.fields)]
    statement = (
        f"INSERT INTO {quoted(model._meta.db_table)} ({', '.join(names)}) VALUES ({', '.join(['%s'] * len(names))}) "
        f"ON CONFLICT (id) DO UPDATE SET {', '.join(f'{name} = excluded.{name}' for name in names[2:])}"
    )
    with connection.cursor() as cursor:
        cursor.executemany(statement, [columns.to_parameters(row, campaign_id) for row in rows])


class QueryInRuleError(RuntimeError):
    pass


@contextmanager
def no_queries() -> Iterator[None]:
    def refuse(execute: Any, sql: str, *_: Any) -> NoReturn:
        raise QueryInRuleError(f"A rule reached for the database; ask the world instead: {sql}")

    with connection.execute_wrapper(refuse):
        yield
