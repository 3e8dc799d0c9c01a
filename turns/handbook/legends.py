"""What each table and figure is called, and what it does: `legends.toml`, among each app's tables."""

import sys
import tomllib
from functools import cache
from pathlib import Path
from typing import Any, NamedTuple

from arcadia.engine import rooms
from arcadia.engine.tables import all_tables
from turns.handbook.tables import heading


class Legend(NamedTuple):
    label: str
    line: str = ""


COMMON = {"name": Legend("Name", "What the players read.")}


@cache
def written_in(folder: Path) -> dict[str, Any]:
    path = folder / "legends.toml"
    return tomllib.loads(path.read_text(encoding="utf-8")) if path.exists() else {}


def topic_of(struct: type) -> dict[str, Any]:
    folder = Path(getattr(sys.modules[struct.__module__], "__file__", "") or "").parent
    legends: dict[str, Any] = written_in(folder).get(rooms.topic_of(struct), {})
    return legends


def of_table(topic: str) -> Legend:
    return Legend(*topic_of(all_tables()[topic]).get("table", [heading(topic)]))


@cache
def of_figure(struct: type, name: str) -> Legend:
    """One that has none goes by its field's name."""
    if name == "low":
        return Legend(f"{of_figure(struct, 'range').label}, from", of_figure(struct, "range").line)
    if name == "high":
        return Legend("Up to", "Leave an end empty if the row has none.")
    for each in struct.__mro__:
        if each.__module__.partition(".")[2].startswith("tables.") and name in topic_of(each).get(each.__name__, {}):
            return Legend(*topic_of(each)[each.__name__][name])
    return COMMON.get(name) or Legend(heading(name))
