"""A changed default must leave running campaigns and old records as they were. See docs/versions.md."""

import json
from pathlib import Path

import pytest

from arcadia.engine.figures import written_out
from arcadia.engine.old_tables import pinned, recorded_tables
from arcadia.engine.tables import SWITCHES, Tables, all_tables
from arcadia.engine.upgrades import TABLES

KEPT = {path.name.removesuffix(".tables.json"): path for path in Path(__file__).parent.glob("*.tables.json")}
every_release = pytest.mark.parametrize("release", sorted(KEPT))


def standard_tables(release):
    """For each way of playing, its switches and every table that the release printed for it."""
    kept = json.loads(KEPT[release].read_bytes())
    plain = {name: table for name, table in kept.items() if "." not in name}
    yield {}, plain
    for variant in {name.partition(".")[2] for name in kept} - {""}:
        switch, setting = variant.split("-", 1)
        switches = {switch: False if setting == "off" else setting}
        own = {name.partition(".")[0]: table for name, table in kept.items() if name.endswith(f".{variant}")}
        yield {SWITCHES: switches}, plain | own | {SWITCHES: plain[SWITCHES] | switches}


def changes(then, now, read, place):
    """A figure may be added to a row. A row may not be added to a table, nor may rows change their order."""
    if isinstance(read, dict) and isinstance(then, dict):
        if list(then) != list(now):
            yield f"{place} had the rows {list(then)}, and has {list(now)}"
        for key in then.keys() & now.keys():
            yield from changes(then[key], now[key], read[key], f"{place}.{key}")
    elif isinstance(then, dict) and isinstance(now, dict):
        for name, value in then.items():
            yield from changes(value, now.get(name), getattr(read, name, None), f"{place}.{name}")
    elif isinstance(then, list) and isinstance(now, list) and len(then) == len(now):
        for at, each in enumerate(zip(then, now, read, strict=True)):
            yield from changes(*each, f"{place}[{at}]")
    elif then != now:
        yield f"{place} was {then!r}, and is {now!r}"


def changed(documents, tables, release):
    read = {topic: tables[table] for topic, table in all_tables().items()}
    then = TABLES.applied(documents, release)
    return [each for topic in then for each in changes(then[topic], written_out(read[topic]), read[topic], topic)]


@every_release
def test_every_default_that_has_changed_is_pinned(release):
    for switches, documents in standard_tables(release):
        unpinned = changed(documents, Tables(pinned(switches, release)), release)
        assert unpinned == [], f"Write what they were in TOPIC.before-RELEASE.toml, beside the table ({switches})."


@every_release
def test_its_records_give_its_own_tables(release):
    for _, documents in standard_tables(release):
        assert changed(documents, Tables.whole(recorded_tables(documents, release)), release) == []


def test_a_default_that_changes_with_no_pin_is_found():
    _, documents = next(standard_tables("1.0.0"))
    documents["money"]["interest_percent"] = 7
    del documents["clubs"]["clubs"]["hunters"]
    found = changed(documents, Tables(pinned({}, "1.0.0")), "1.0.0")
    assert sorted(each.split()[0] for each in found) == ["clubs.clubs", "money.interest_percent"]
