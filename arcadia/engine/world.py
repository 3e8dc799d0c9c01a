"""A campaign's rows in memory: linked, indexed, and free to change without touching the database."""

from collections import defaultdict
from collections.abc import Callable, Collection, Iterable, Iterator, Mapping
from contextlib import contextmanager
from functools import cache
from itertools import repeat
from operator import itemgetter
from typing import Any, Generic, TypeVar

from django.db import models
from django.db.models.base import ModelState

from arcadia.engine.layout import Values, layout
from arcadia.engine.rows import GameRow, game_models, unused
from arcadia.engine.snapshot import Snapshot, by_key

R = TypeVar("R", bound=GameRow)
#: By a column's value, the rows that have it, by their keys.
Index = defaultdict[Any, dict[str, R]]


def instances(model: type[R], names: Collection[str], rows: Iterable[Iterable[Any]]) -> list[R]:
    """What `model.from_db` gives, without the cost of `Model.__init__`, which `benchmarks/shortcuts.py` measures."""
    built = []
    for attributes in map(zip, repeat(names), rows):
        row, state = object.__new__(model), ModelState()
        state.db, state.adding, state.fields_cache = "default", False, {}
        row.__dict__.update(attributes)
        row.__dict__["_state"] = state
        built.append(row)
    return built


def build(model: type[R], campaign_id: int, rows: list[Values]) -> list[R]:
    return instances(model, layout(model).all_attnames, layout(model).to_attributes(rows, campaign_id))


def new(model: type[R], **values: Any) -> R:
    """What `model(**values)` gives, likewise: for the kinds of row that a month makes most."""
    defaults, factories, links = _makings(model)
    attributes, linked = defaults.copy(), {}
    for name, make in factories.items():
        attributes[name] = make()
    for name, value in values.items():
        if name in links:
            linked[name], attributes[links[name]] = value, value and value.id
        elif name in attributes:
            attributes[name] = value
        else:
            raise TypeError(f"{model.__name__} has no field “{name}”.")
    [row] = instances(model, attributes, [attributes.values()])
    row._state.adding, row._state.fields_cache = True, linked
    return row


@cache
def _makings(model: type[GameRow]) -> tuple[dict[str, Any], dict[str, Callable[[], Any]], dict[str, str]]:
    """By column, its default, and the function that makes each row's own; then each link's column."""
    fields = model._meta.concrete_fields
    return (
        {field.attname: field.get_default() for field in fields},
        {field.attname: field.default for field in fields if field.has_default() and callable(field.default)},
        {link.name: link.attname for link in layout(model).links.values()},
    )


class RowSet(Generic[R]):
    """One model's rows by key, with an index for each column that has been asked about."""

    def __init__(self, model: type[R]) -> None:
        self.model = model
        self.rows: dict[str, R] = {}
        self.indexes: dict[str, Index[R]] = {}
        #: The same indexes, by the field's name instead of its column's.
        self.by_field: dict[str, Index[R]] = {}

    def index(self, field: str) -> Index[R]:
        column = self.model._meta.get_field(field).attname  # type: ignore[union-attr]
        if column not in self.indexes:
            index = self.indexes[column] = defaultdict(dict)
            for key, row in self.rows.items():
                index[row.__dict__[column]][key] = row
        return self.by_field.setdefault(field, self.indexes[column])

    def put(self, row: R) -> None:
        attributes = row.__dict__
        self.rows[attributes["key"]], attributes["_row_set"] = row, self
        for column, index in self.indexes.items():
            index[attributes[column]][attributes["key"]] = row

    def reindex(self, row: R, column: str, value: Any) -> None:
        index = self.indexes[column]
        del index[row.__dict__[column]][row.key]
        index[value][row.key] = row

    def remove(self, row: R) -> None:
        attributes = row.__dict__
        del self.rows[attributes["key"]]
        attributes["_row_set"] = None
        for column, index in self.indexes.items():
            del index[attributes[column]][attributes["key"]]


class World:
    """Builds each model's instances from the snapshot when they are first asked for.

    Follow a link forward as usual (`lady.lover`), and backward with `where` (`world.where(Lady, lover=man)`).
    """

    def __init__(self, snapshot: Snapshot | None = None, campaign_id: int = 0) -> None:
        self.campaign_id = campaign_id
        #: Its rows before anything was done to them.
        self.began = snapshot or {}
        self._row_sets: dict[type[GameRow], RowSet] = {}

    def keyed(self, model: type[R]) -> Mapping[str, R]:
        return self._row_set(model).rows

    def all(self, model: type[R]) -> list[R]:
        return list(self._row_set(model).rows.values())

    def where(self, model: type[R], **column: Any) -> list[R]:
        """The rows with this value in one column, in constant time."""
        found = self._matching(model, column)
        return list(found.values()) if found else []

    def first(self, model: type[R], **column: Any) -> R | None:
        found = self._matching(model, column)
        return next(iter(found.values())) if found else None

    def add(self, row: R, *key: GameRow | str | int) -> R:
        """Key the row by what it is about, never by a counter, so that one order cannot shift another's keys."""
        stem = "-".join(part.key if isinstance(part, GameRow) else str(part).replace(" ", "-") for part in key)
        return self.put(row, unused(stem, self.keyed(type(row))))

    def put(self, row: R, key: str) -> R:
        """Add the row under exactly this key, which must be free."""
        row.__dict__.update(key=key, id=f"{self.campaign_id}.{key}", campaign_id=self.campaign_id)
        self._row_set(type(row)).put(row)
        return row

    def remove(self, row: GameRow) -> None:
        if row._row_set is not None:
            row._row_set.remove(row)
            self.release(row)

    def release(self, row: GameRow) -> None:
        """Undo every link to the row, as each link's `on_delete` says."""
        for model, link in _links_to(type(row)):
            for other in self.where(model, **{link.name: row}):
                self._unlink(other, link)

    def snapshot(self) -> Snapshot:
        taken = dict(self.began)
        for model, row_set in self._row_sets.items():
            columns = layout(model)
            attributes = map(itemgetter(*columns.attnames), map(vars, row_set.rows.values()))
            taken[model._meta.label_lower] = by_key(columns.from_attributes(attributes))
        return taken

    def overlay(self, rows: Snapshot) -> None:
        """Lay these rows over the world's own."""
        laid = {label: self._lay(game_models()[label], values) for label, values in rows.items()}
        for label, values in rows.items():
            self._link(game_models()[label], laid[label], values)

    @contextmanager
    def overlaid_with(self, rows: Snapshot, instead_of: Snapshot) -> Iterator[None]:
        """Lay rows over it for a while, then go back to the versions in `instead_of` and forget the rest."""
        self.overlay(rows)
        yield
        self.overlay(instead_of)
        for label, values in rows.items():
            row_set = self._row_set(game_models()[label])
            for key in {row[0] for row in values} - {row[0] for row in instead_of.get(label, ())}:
                if key in row_set.rows:
                    row_set.remove(row_set.rows[key])

    def discard(self) -> None:
        """Empty it and all its rows, which refer to one another and would otherwise wait for the garbage collector."""
        for row_set in self._row_sets.values():
            for row in row_set.rows.values():
                row.__dict__.clear()
        self._row_sets.clear()

    def _matching(self, model: type[R], column: dict[str, Any]) -> dict[str, R] | None:
        [field] = column
        try:
            index = self._row_sets[model].by_field[field]
        except KeyError:
            index = self._row_set(model).index(field)
        value = column[field]
        return index.get(getattr(value, "id", value))

    def _row_set(self, model: type[R]) -> RowSet[R]:
        if model not in self._row_sets:
            row_set = self._row_sets[model] = RowSet(model)
            values = self.began.get(model._meta.label_lower, [])
            rows = build(model, self.campaign_id, values)
            for row in rows:
                row_set.put(row)
            self._link(model, rows, values)
        return self._row_sets[model]

    def _lay(self, model: type[R], values: list[Values]) -> list[R]:
        """A row that is there already stays the same object, since others link to it."""
        row_set, laid = self._row_set(model), []
        for fresh in build(model, self.campaign_id, values):
            if (row := row_set.rows.get(fresh.key, fresh)) is not fresh:
                row_set.remove(row)
                row.__dict__.update(fresh.__dict__)
            row_set.put(row)
            laid.append(row)
        return laid

    def _link(self, model: type[R], rows: list[R], values: list[Values]) -> None:
        for at, link in layout(model).links.items():
            keys = [each[at] for each in values]
            targets = self.keyed(link.related_model) if any(keys) else {}
            name = link.name
            for row, key in zip(rows, keys, strict=True):
                target = row._state.fields_cache[name] = targets.get(key)
                if target is None and key is not None:
                    self._unlink(row, link)

    def _unlink(self, row: GameRow, link: Any) -> None:
        if link.remote_field.on_delete is models.SET_NULL:
            setattr(row, link.name, None)
        else:
            self.remove(row)


@cache
def _links_to(target: type[GameRow]) -> list[tuple[type[GameRow], Any]]:
    every = ((model, link) for model in game_models().values() for link in layout(model).links.values())
    return [(model, link) for model, link in every if link.related_model is target]
