"""A model's columns as named fields of JSON. What a field may hold follows from its column."""

import re
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from datetime import datetime, time
from typing import Annotated, Any, Literal

import msgspec
from django.core.validators import MaxValueValidator, MinValueValidator
from django.db import models
from django.db.backends.base.operations import BaseDatabaseOperations
from msgspec import Meta

from arcadia.engine.calendar import Date, MonthField
from turns.transfer.files import MovingError

NO_NUL = r"\A[^\x00]*\Z"
SLUG = r"\A[-a-zA-Z0-9_]+\Z"
Key = Annotated[str, Meta(min_length=1, max_length=200, pattern=NO_NUL)]
#: The scheduler adds days to these, for every campaign at once.
YEARS = range(2000, 3000)


class DamageError(MovingError):
    def __init__(self, place: str, cause: str) -> None:
        super().__init__(f"The export is damaged at {place.lstrip('.') or 'its top'}: {cause[:300].rstrip('.')}.")


@contextmanager
def reading(place: str) -> Iterator[None]:
    """Tells of a `ValueError`, or of msgspec's like, as damage at this place."""
    try:
        yield
    except (ValueError, msgspec.ValidationError) as error:
        cause, _, within = str(error).partition(" - at `$")
        raise DamageError(place + within.rstrip("`"), cause) from None


def written(field: models.Field, value: Any) -> Any:
    if value is not None and isinstance(field, MonthField):
        return Date(value).iso
    return value.isoformat() if isinstance(value, datetime | time) else value


def read(rows: Any, kind: Any) -> Any:
    return msgspec.convert(rows, kind, dec_hook=lambda _, month: Date.parse(str(month)))


def struct_of(name: str, columns: Iterable[tuple[models.Field, Any]]) -> Any:
    """A field that may be left out has its column's default, which is how an older export comes to have it."""
    fields: list[Any] = [
        (field.name, kind | None if field.null else kind, *default_of(field)) for field, kind in columns
    ]
    return msgspec.defstruct(name, fields, kw_only=True, forbid_unknown_fields=True)


def default_of(field: models.Field) -> tuple[Any, ...]:
    if field.has_default() and callable(field.default):  # A seed or a time must never be made up.
        return (field.default(),) if field.default in (list, dict) else ()
    return (field.get_default(),) if field.has_default() or field.null or field.blank else ()


def kind_of(field: models.Field) -> Any:
    if field.is_relation:
        return Key
    if field.choices:
        one_of: Any = Literal
        return one_of[
            tuple([value for value, _ in field.flatchoices] + [""] * (field.get_default() == "" and field.blank))
        ]
    if isinstance(field, MonthField):
        return Date
    if isinstance(field, models.IntegerField):
        return Annotated[int, bounds(field)]
    if isinstance(field, models.CharField):
        slug = SLUG.replace("+", "*") if field.blank else SLUG
        pattern = slug if isinstance(field, models.SlugField) else NO_NUL
        return Annotated[str, Meta(max_length=field.max_length, pattern=pattern)]
    return {
        "BooleanField": bool,
        "TextField": Annotated[str, Meta(pattern=NO_NUL)],
        "JSONField": field.default if field.default in (list, dict) else Any,
        "DateTimeField": Annotated[datetime, Meta(tz=True)],
        "TimeField": Annotated[time, Meta(tz=False)],
    }[field.get_internal_type()]


def bounds(field: models.IntegerField) -> Meta:
    """PostgreSQL's on either database, so that what one accepts the other does."""
    least, most = BaseDatabaseOperations.integer_field_ranges[field.get_internal_type()]
    for each in field.validators:
        if isinstance(each, MinValueValidator):
            least = max(least, each.limit_value)
        elif isinstance(each, MaxValueValidator):
            most = min(most, each.limit_value)
    return Meta(ge=least, le=most)


def check_slug(key: str) -> None:
    if not re.match(SLUG, key):
        raise ValueError(f"The key “{key}” has more than letters, digits and hyphens")
