"""Moves snapshots in and out of the database. Publishing, undoing and importing all write through here."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from functools import cache
from typing import Any, NoReturn

from django.db import connection
from django.db.models import Model, Q

from arcadia.engine.layout import Values, layout
from arcadia.engine.rows import GameRow, game_models, revise
from arcadia.engine.snapshot import Snapshot, by_key


def read(campaign_id: int, *, history: bool = False) -> Snapshot:
    """A campaign's live rows, with one query a table; with `history`, the dead as well."""
    snapshot = {}
    with connection.cursor() as cursor:
        for label, model in game_models().items():
            statement, parameters = selection(model, history)
            cursor.execute(statement, [*parameters, campaign_id])
            snapshot[label] = by_key(layout(model).from_database(cursor.fetchall()))
    return snapshot


@cache
def selection(model: type[GameRow], history: bool) -> tuple[str, tuple[Any, ...]]:
    """Django's query for one campaign's rows, and all its parameters but the last, which is the campaign."""
    rows = model._base_manager.filter(Q() if history else model.live).filter(campaign=0).order_by()
    statement, parameters = rows.values_list(*layout(model).attnames).query.sql_with_params()
    return statement, parameters[:-1]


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
    columns = layout(model)
    names = [connection.ops.quote_name(field.column) for field in columns.fields]
    on_conflict = f"ON CONFLICT (id) DO UPDATE SET {', '.join(f'{name} = excluded.{name}' for name in names)}"
    insert(model, ("id", "campaign", *columns.names), list(columns.to_parameters(rows, campaign_id)), on_conflict)


def insert(model: type[Model], fields: Sequence[str], rows: Sequence[Sequence[Any]], on_conflict: str = "") -> None:
    """The values must be as the database takes them, and every field that is left out must be automatic."""
    quoted = connection.ops.quote_name
    column_of = {field.name: field.column for field in model._meta.fields}
    names, marks = ", ".join(quoted(column_of[name]) for name in fields), ", ".join(["%s"] * len(fields))
    with connection.cursor() as cursor:
        cursor.executemany(f"INSERT INTO {quoted(model._meta.db_table)} ({names}) VALUES ({marks}) {on_conflict}", rows)


class QueryInRuleError(RuntimeError):
    pass


@contextmanager
def no_queries() -> Iterator[None]:
    def refuse(execute: Any, sql: str, *_: Any) -> NoReturn:
        raise QueryInRuleError(f"A rule reached for the database; ask the world instead: {sql}")

    with connection.execute_wrapper(refuse):
        yield
