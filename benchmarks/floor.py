"""The yardstick for a month: what Django and SQLite need to move a month's rows when no game is played."""

import subprocess
import sys
import tempfile
from functools import partial
from typing import Any

import django
from django.conf import settings
from django.db import connection, models, transaction

from benchmarks.figure import median_seconds

WIDE: dict[str, Any] = {f"figure_{n}": models.IntegerField(default=0) for n in range(23)}


def floor_seconds(characters: int) -> float:
    """In a bare process: beside the site's own objects, collecting garbage would add a third to it."""
    return float(subprocess.check_output([sys.executable, "-m", __name__, str(characters)]))


def table(name: str, columns: dict[str, Any]) -> Any:
    meta = type("Meta", (), {"app_label": "floor"})
    made: Any = type(name, (models.Model,), {"__module__": __name__, "Meta": meta, **columns})
    with connection.schema_editor() as schema:
        schema.create_model(made)
    return made


def time_in(folder: str, characters: int) -> float:
    """For each character it reads eight rows of 24 columns, upserts one, and inserts a report of 3 KB."""
    sqlite = {"ENGINE": "django.db.backends.sqlite3", "OPTIONS": {"init_command": "PRAGMA journal_mode=WAL"}}
    settings.configure(DATABASES={"default": sqlite | {"NAME": f"{folder}/floor.sqlite3"}})
    django.setup()
    state, paper = table("State", WIDE), table("Paper", {"words": models.TextField()})
    state.objects.bulk_create(state() for _ in range(8 * characters))
    return median_seconds(partial(move_rows, state, paper, characters), repeats=5)


def move_rows(state: Any, paper: Any, characters: int) -> None:
    with transaction.atomic():
        rows = list(state.objects.all())[:characters]
        state.objects.bulk_create(rows, update_conflicts=True, unique_fields=["id"], update_fields=list(WIDE))
        paper.objects.bulk_create(paper(words="-" * 3000) for _ in range(characters))


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch:
        print(time_in(scratch, int(sys.argv[1])))
