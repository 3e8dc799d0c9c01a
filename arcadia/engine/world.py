"""A campaign's rows in memory: linked, indexed, and free to change without touching the database."""

from collections.abc import Callable, Iterable, Iterator, Mapping
from contextlib import contextmanager
from functools import cache
from operator import itemgetter
from typing import Any, Generic, TypeVar

from django.db import models
from django.db.models.base import ModelState

from arcadia.engine.rows import GameRow, game_models, unused
from arcadia.engine.snapshot import Snapshot, Values, by_key, layout

R = TypeVar("R", bound=GameRow)


def instance(model: type[R], attributes: dict[str, Any]) -> R:
    """What `model.from_db` gives, without the cost of `Model.__init__`, which `benchmarks/shortcuts.py` measures."""
    row = model.__new__(model)
    state = attributes["_state"] = ModelState()
    state.db, state.adding = "default", False
    row.__dict__.update(attributes)
    return row


def new(model: type[R], **values: Any) -> R:
    """What `model(**values)` gives, likewise: for the kinds of row that a month makes most."""
    defaults, factories, links = _makings(model)
    attributes, linked = defaults | {name: make() for name, make in factories.items()}, {}
    for name, value in values.items():
        if name in links:
            linked[name], attributes[links[name]] = value, value and value.id
        elif name in attributes:
            attributes[name] = value
        else:
            raise TypeError(f"{model.__name__} has no field “{name}”.")
    row = instance(model, attributes)
    row._state.adding, row._state.fields_cache = True, linked
    return row


@cache
def _makings(model: type[GameRow]) -> tuple[dict[str, Any], dict[str, Callable[[], Any]], dict[str, str]]:
    """By column, its default, and the function that makes each row's own; then each link's column."""
    fields = model._meta.concrete_fields
    return (
        {field.attname: field.get_default() for field in fields},
        {field.attname: field.default for field in fields if field.has_default() and callable(field.default)},
        {link.name: link.attname for _, link in layout(model).links},
    )


class RowSet(Generic[R]):
    """One model's rows by key, with an index for each column that has been asked about."""

    def __init__(self) -> None:
        self.rows: dict[str, R] = {}
        self.indexes: dict[str, dict[Any, dict[str, R]]] = {}
        #: The same indexes, by the field's name instead of its column's.
        self.by_field: dict[str, dict[Any, dict[str, R]]] = {}

    def index(self, column: str) -> dict[Any, dict[str, R]]:
        if column not in self.indexes:
            index = self.indexes[column] = {}
            for key, row in self.rows.items():
                index.setdefault(row.__dict__[column], {})[key] = row
        return self.indexes[column]

    def put(self, row: R) -> None:
        self.rows[row.key] = row
        row.__dict__["_row_set"] = self
        for column, index in self.indexes.items():
            index.setdefault(row.__dict__[column], {})[row.key] = row

    def reindex(self, row: R, column: str, value: Any) -> None:
        index = self.indexes[column]
        del index[row.__dict__[column]][row.key]
        index.setdefault(value, {})[row.key] = row

    def remove(self, row: R) -> None:
        del self.rows[row.key]
        row.__dict__["_row_set"] = None
        for column, index in self.indexes.items():
            del index[row.__dict__[column]][row.key]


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
            attributes = itemgetter(*columns.attnames)
            rows = (columns.to_values(attributes(row.__dict__)) for row in row_set.rows.values())
            taken[model._meta.label_lower] = by_key(rows)
        return taken

    def overlay(self, rows: Snapshot) -> None:
        """Lay these rows over the world's own."""
        laid: list[tuple[GameRow, Values]] = []
        for label, values in rows.items():
            model = game_models()[label]
            laid += zip(self._build(model, self._row_set(model), values), values, strict=True)
        self._link(laid)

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
        [(name, value)] = column.items()
        row_set = self._row_sets.get(model) or self._row_set(model)
        index = row_set.by_field.get(name)
        if index is None:
            index = row_set.by_field[name] = row_set.index(model._meta.get_field(name).attname)  # type: ignore[union-attr]
        return index.get(value.id if isinstance(value, GameRow) else value)

    def _row_set(self, model: type[R]) -> RowSet[R]:
        row_set = self._row_sets.get(model)
        if row_set is None:
            row_set = self._row_sets[model] = RowSet()
            values = self.began.get(model._meta.label_lower, [])
            self._link(zip(self._build(model, row_set, values), values, strict=True))
        return row_set

    def _build(self, model: type[R], row_set: RowSet[R], rows: list[Values]) -> list[R]:
        columns, built = layout(model), []
        for values in rows:
            row, attributes = row_set.rows.get(values[0]), columns.to_attributes(values, self.campaign_id)
            if row is None:
                row = instance(model, attributes)
            else:
                row_set.remove(row)
                row.__dict__.update(attributes)
            row_set.put(row)
            built.append(row)
        return built

    def _link(self, rows: Iterable[tuple[GameRow, Values]]) -> None:
        for row, values in rows:
            cached = row._state.fields_cache = {}
            for at, link in layout(type(row)).links:
                key = values[at]
                target = cached[link.name] = None if key is None else self._row_set(link.related_model).rows.get(key)
                if target is None and key is not None:
                    self._unlink(row, link)

    def _unlink(self, row: GameRow, link: Any) -> None:
        if link.remote_field.on_delete is models.SET_NULL:
            setattr(row, link.name, None)
        else:
            self.remove(row)


@cache
def _links_to(target: type[GameRow]) -> list[tuple[type[GameRow], Any]]:
    every = ((model, link) for model in game_models().values() for _, link in layout(model).links)
    return [(model, link) for model, link in every if link.related_model is target]
