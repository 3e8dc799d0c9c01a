"""The game's figures: a TOML file beside a frozen struct, with a campaign's house rules laid over it."""

import sys
import tomllib
from collections.abc import Callable, Iterable, Mapping
from functools import cache, lru_cache, reduce
from itertools import pairwise
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any, ClassVar, TypeVar, TypeVarTuple

import msgspec
from msgspec import inspect

from arcadia.engine import rooms
from arcadia.engine.ranges import between
from arcadia.engine.upgrades import RELEASE, numbered

Document = dict[str, Any]
SWITCHES = "switches"
#: In place of a row, in house rules or a pin: the table does not have it.
ABSENT = "(absent)"
Bound = Annotated[int, between(-1000, 100_000_000)]

type_info = cache(inspect.type_info)


class Figures(msgspec.Struct, frozen=True, forbid_unknown_fields=True, dict=True):
    """A table, or any part of one. It refuses a list of bands with a gap or an overlap."""

    #: Figures that may not exceed another of the same row: `{"lowest": "highest"}`.
    ordered: ClassVar[Mapping[str, str]] = {}

    def __post_init__(self) -> None:
        for name in self.__struct_fields__:
            value = getattr(self, name)
            if isinstance(value, tuple) and value and isinstance(value[0], Band):
                check_bands(name, value)


class Band(Figures, kw_only=True, frozen=True):
    """A row that is looked up by a number. An end that is left out is open."""

    low: Bound | None = None
    high: Bound | None = None


B = TypeVar("B", bound=Band)


def band(bands: tuple[B, ...], number: int) -> B:
    """The row for a number; one beyond the table reads as the nearest row."""
    for row in bands:
        if row.high is None or number <= row.high:
            return row
    return bands[-1]


def check_bands(name: str, bands: Iterable[Band]) -> None:
    for row in bands:
        if row.low is not None and row.high is not None and row.low > row.high:
            raise ValueError(f"A row of `{name}` runs backwards, from {row.low} to {row.high}")
    for lower, upper in pairwise(bands):
        if lower.high is None or upper.low is None or upper.low <= lower.high:
            raise ValueError(f"Two rows of `{name}` overlap: one ends at {lower.high}, the next starts at {upper.low}")
        if upper.low > lower.high + 1:
            raise ValueError(f"`{name}` has a gap between {lower.high} and {upper.low}")


class Table(Figures, frozen=True):
    """The figures of `<topic>.py`, read from `<topic>.toml` beside it.

    A file named `<topic>.<switch>-<setting>.toml` is laid over that one in a campaign with that setting, which
    is `off` for a false one. One named `<topic>.before-<release>.toml` is a pin:
    the figures that the release changed, as they were.
    """


T = TypeVar("T", bound=Table)
V = TypeVar("V")
Arguments = TypeVarTuple("Arguments")


@cache
def all_tables() -> dict[str, type[Table]]:
    return {rooms.topic_of(table): table for table in rooms.subclasses("tables", Table)}


@cache
def defaults(table: type[Table], overlay: str = "") -> Document:
    path = Path(sys.modules[table.__module__].__file__ or "").with_suffix(f".{overlay}.toml" if overlay else ".toml")
    return {} if overlay and not path.exists() else tomllib.loads(path.read_text(encoding="utf-8"))


@cache
def pins(table: type[Table], overlay: str = "") -> list[tuple[str, Document]]:
    """Each release that changed this file, the newest first, with what the file said before it."""
    path, prefix = Path(sys.modules[table.__module__].__file__ or ""), f"{overlay}.before-".lstrip(".")
    releases = (each.stem.rpartition("before-")[2] for each in path.parent.glob(f"{path.stem}.{prefix}*.toml"))
    return [(release, defaults(table, prefix + release)) for release in sorted(releases, key=numbered, reverse=True)]


def defaults_of(release: str, table: type[Table], overlay: str = "") -> Document:
    document = defaults(table, overlay)
    for changed_by, pin in pins(table, overlay) if release != RELEASE else ():
        if numbered(changed_by) > numbered(release):
            document = overlaid(document, pin)
    return document


def overlaid(base: Mapping[str, Any], changes: Mapping[str, Any], *, keep_absences: bool = False) -> Document:
    """Sections merge key by key; a list or a figure is replaced whole."""
    merged = dict(base)
    # Sorted, because PostgreSQL and SQLite hand back house rules in different orders.
    for key, change in sorted(changes.items()):
        both_sections = isinstance(change, Mapping) and isinstance(base.get(key), Mapping)
        merged[key] = overlaid(base[key], change, keep_absences=keep_absences) if both_sections else change
        if change == ABSENT and not keep_absences:
            del merged[key]
    return merged


def without_absent(document: Document, overlay: Document) -> Document:
    kept = {key: value for key, value in document.items() if overlay.get(key) != ABSENT}
    sections = (key for key in kept.keys() & overlay.keys() if isinstance(kept[key], dict))
    return kept | {key: without_absent(kept[key], overlay[key]) for key in sections}


class Tables(dict):
    """One campaign's tables, by class: `tables[Clubs]`. House rules are `{topic: changes}`."""

    def __init__(self, house_rules: Mapping[str, Document], release: str = RELEASE) -> None:
        self.house_rules, self.release = house_rules, release
        self._derived: dict[tuple[object, ...], Any] = {}

    @staticmethod
    def under(house_rules: Mapping[str, Document]) -> "Tables":
        return _shared(msgspec.json.encode(house_rules))

    @staticmethod
    def whole(documents: Mapping[str, Document]) -> "Tables":
        """Exactly these tables. Only the order of rows is today's, since stored JSON does not keep its own."""
        return _whole(msgspec.json.encode(documents))

    if TYPE_CHECKING:

        def __getitem__(self, table: type[T]) -> T: ...

    def __missing__(self, table: type[T]) -> T:
        self[table] = read = msgspec.convert(self.document(table), table)
        return read

    def derived(self, function: Callable[["Tables", *Arguments], V], *arguments: *Arguments) -> V:
        """`function(tables, *arguments)`, worked out once. Many months share the result, so none may change it."""
        key = (function, *arguments)
        if key not in self._derived:
            self._derived[key] = function(self, *arguments)
        result: V = self._derived[key]
        return result

    def section(self, name: str) -> Mapping[str, Any]:
        """The rows of `army.brigades`, say, by key."""
        topic, _, section = name.partition(".")
        rows: Mapping[str, Any] = getattr(self[all_tables()[topic]], section)
        return rows

    def standard(self, table: type[Table]) -> Document:
        """The table as this campaign's switches select it, before any figure is changed."""
        return reduce(overlaid, self.overlays(table), defaults_of(self.release, table))

    def overlays(self, table: type[Table]) -> list[Document]:
        settings = {} if rooms.topic_of(table) == SWITCHES else self.document(all_tables()[SWITCHES])
        names = (f"{switch}-{'off' if setting is False else setting}" for switch, setting in settings.items())
        return [overlay for name in names if (overlay := defaults_of(self.release, table, name))]

    def document(self, table: type[Table]) -> Document:
        """A row that a switch takes out stays out, whatever house rules it has."""
        own = overlaid(self.standard(table), self.house_rules.get(rooms.topic_of(table), {}))
        return reduce(without_absent, self.overlays(table), own)

    def documents(self) -> dict[str, Document]:
        """Every figure in force, as a month's record keeps them."""
        return {topic: self.document(table) for topic, table in all_tables().items()}


@lru_cache(maxsize=16)
def _whole(documents: bytes) -> Tables:
    return Tables.under(house_rules_for(msgspec.json.decode(documents)))


@lru_cache(maxsize=64)
def _shared(house_rules: bytes) -> Tables:
    return Tables(msgspec.json.decode(house_rules))


def difference(standard: Document, own: Document) -> Document:
    """What must be laid over the standard table to give this one."""
    changes: Document = {key: ABSENT for key in standard if key not in own}
    for key, value in own.items():
        if isinstance(value, dict) and isinstance(standard.get(key), dict):
            if inner := difference(standard[key], value):
                changes[key] = inner
        elif key not in standard or value != standard[key]:
            changes[key] = value
    return changes


def house_rules_for(documents: Mapping[str, Document]) -> dict[str, Document]:
    """Those that give these whole tables."""
    tables = Tables({SWITCHES: documents[SWITCHES]})
    changes = {topic: difference(tables.standard(table), documents[topic]) for topic, table in all_tables().items()}
    return {topic: changed for topic, changed in changes.items() if changed}
