"""Comparing today's result with a record's, which may be from a release whose world had fewer tables and columns."""

import json
from functools import cache
from pathlib import Path

from arcadia.engine import snapshot
from arcadia.engine.rows import game_models
from arcadia.engine.snapshot import Snapshot, Stored
from turns.lifecycle.edits import rows_of
from turns.lifecycle.inputs import recorded
from turns.models import Record
from turns.resolver import resolve

LAYOUTS = Path(__file__).with_name("layouts")


@cache
def layouts() -> dict[str, dict[str, list[str]]]:
    """The columns of each table, by release."""
    return {path.stem: json.loads(path.read_bytes()) for path in LAYOUTS.glob("*.json")}


def as_recorded(world: Snapshot, record: Record) -> Snapshot | None:
    """This world, less whatever the record's release did not keep, if that is the world which the month ended with."""
    if snapshot.digest(world) == record.digest:
        return world
    kept = {table: names for table, names in layouts().get(record.release, {}).items() if table in game_models()}
    then = {
        table: Stored(tuple(names), [tuple(map(row.get, names)) for row in rows_of(world, table).values()])
        for table, names in kept.items()
    }
    if snapshot.digest({table: stored.rows for table, stored in then.items()}) != record.digest:
        return None
    return {table: snapshot.conformed(game_models()[table], stored) for table, stored in then.items()}


def world_after(record: Record) -> Snapshot | None:
    """The one that a published month ended with, unless it was not kept and today's rules come to another."""
    if record.after:
        return snapshot.unpack(bytes(record.after))
    try:
        after = resolve(recorded(record).month()).world.snapshot()
    except Exception:  # Today's rules cannot play it, which must not stop the GM from undoing it.
        return None
    return as_recorded(snapshot.unpack(snapshot.pack(after)), record)
