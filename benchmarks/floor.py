"""The yardstick for a month: what Django and SQLite need to move a month's rows when no game is played."""

import os
from collections.abc import Callable
from functools import partial
from typing import Any

from django.db import connections, models, transaction

from benchmarks.figure import median_seconds

ALIAS = "floor"
WIDE: dict[str, Any] = {f"figure_{n}": models.IntegerField(default=0) for n in range(23)}


def table(name: str, columns: dict[str, Any]) -> Any:
    made: Any = type(name, (models.Model,), {"__module__": "arcadia.floor", **columns})
    with connections[ALIAS].schema_editor() as schema:
        schema.create_model(made)
    return made


def floor_timer(characters: int) -> Callable[[], float]:
    """For each character it reads eight rows of 24 columns, upserts one, and inserts a report of 3 KB."""
    database = {
        "ENGINE": "django.db.backends.sqlite3",
        "NAME": f"{os.environ['ARCADIA_DATA_DIR']}/floor.sqlite3",
        "OPTIONS": {"init_command": "PRAGMA journal_mode=WAL"},
    }
    connections.settings[ALIAS] = connections.configure_settings({"default": database})["default"]
    state, paper = table("State", WIDE), table("Paper", {"words": models.TextField()})
    state.objects.using(ALIAS).bulk_create(state() for _ in range(8 * characters))
    return partial(median_seconds, partial(move_rows, state, paper, characters), repeats=5)


def move_rows(state: Any, paper: Any, characters: int) -> None:
    with transaction.atomic(ALIAS):
        rows = list(state.objects.using(ALIAS))
        upsert = {"update_conflicts": True, "unique_fields": ["id"], "update_fields": list(WIDE)}
        state.objects.using(ALIAS).bulk_create(rows[:characters], **upsert)
        paper.objects.using(ALIAS).bulk_create(paper(words="-" * 3000) for _ in range(characters))
