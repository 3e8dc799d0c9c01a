"""The base of every model that holds game state."""

from collections.abc import Iterable, Mapping
from functools import cache, lru_cache
from typing import TYPE_CHECKING, Any, ClassVar

from django.apps import apps
from django.db import models, transaction
from django.utils.text import slugify

from arcadia.campaigns.models import Campaign, token
from arcadia.engine.tables import Tables

if TYPE_CHECKING:
    from arcadia.engine.world import RowSet


#: Far inside what the columns can hold, so that no years of play carry a value past it.
USUAL_RANGES: Mapping[type, tuple[int, int]] = {
    models.PositiveSmallIntegerField: (0, 999),
    models.SmallIntegerField: (-999, 999),
    models.PositiveIntegerField: (0, 100_000_000),
    models.IntegerField: (-100_000_000, 100_000_000),
}


@lru_cache(maxsize=8192)
def key_from(name: str) -> str:
    return slugify(name.replace("’", "-").replace("'", "-"))[:60]


class GameRow(models.Model):
    """A row that `World` loads, rules change, and a snapshot holds.

    Its key is stable within its campaign, and its primary key follows from that, so a rule can make and link rows with
    no database. A month is written by upsert: add no other unique constraint, one-to-one or many-to-many field.
    """

    id = models.CharField(primary_key=True, max_length=220, editable=False)
    campaign = models.ForeignKey(Campaign, models.CASCADE, related_name="+")
    key = models.CharField(max_length=200, editable=False)

    #: Which rows are loaded; the others are history.
    live: ClassVar[models.Q] = models.Q()
    #: Columns of a public row that only its confidants know. Everyone else sees the column's default.
    secrets: ClassVar[tuple[str, ...]] = ()
    #: The least and the most that a column may be set to by hand, where that is not as `USUAL_RANGES` has it.
    ranges: ClassVar[Mapping[str, tuple[int, int]]] = {}
    #: Whether a fact lists it among its people.
    is_person: ClassVar[bool] = False
    _row_set: "RowSet | None" = None

    class Meta:
        abstract = True

    def __str__(self) -> str:
        return str(getattr(self, "name", self.key))

    def save(self, *args: Any, **kwargs: Any) -> None:
        if not self.pk:
            self.key = self.key or self._unused_key()
            self.pk = f"{self.campaign_id}.{self.key}"
        with transaction.atomic():
            revise(self.campaign_id)
            super().save(*args, **kwargs)

    def delete(self, *args: Any, **kwargs: Any) -> tuple[int, dict[str, int]]:
        with transaction.atomic():
            revise(self.campaign_id)
            return super().delete(*args, **kwargs)

    @classmethod
    def range_of(cls, column: str) -> tuple[int, int] | None:
        kinds = (type(field) for field in cls._meta.fields if field.name == column)
        return cls.ranges.get(column) or next(map(USUAL_RANGES.get, kinds), None)

    @classmethod
    def complaint(cls, column: str, value: Any) -> str:
        """Why the column may not be set to this by hand, if it may not."""
        if value is None or not (limits := cls.range_of(column)) or limits[0] <= value <= limits[1]:
            return ""
        return f"Give a number from {limits[0]:,} to {limits[1]:,}."

    @property
    def is_public(self) -> bool:
        """Whether everyone knows that this row exists."""
        return False

    def confidants(self) -> Iterable[str]:
        """The keys of the characters who know all of it."""
        return ()

    def appearance(self, tables: Tables) -> dict[str, Any]:
        """What others see in secret columns, where that is more than the default."""
        return {}

    if not TYPE_CHECKING:  # or mypy would allow any attribute

        def __setattr__(self, name: str, value: Any) -> None:
            row_set = self._row_set
            if row_set is not None and name in row_set.indexes:
                row_set.reindex(self, name, value)
            object.__setattr__(self, name, value)

    def _unused_key(self) -> str:
        stem = key_from(getattr(self, "name", "")) or token()[:8]
        similar = type(self)._base_manager.filter(campaign=self.campaign_id, key__startswith=stem)
        return unused(stem, set(similar.values_list("key", flat=True)))


def unused(stem: str, taken: Any) -> str:
    key, count = stem, 1
    while key in taken:
        count += 1
        key = f"{stem}-{count}"
    return key


def revise(campaign_id: int) -> None:
    """Note that the campaign's rows are changing; whatever writes them other than by `save` must call this.

    It locks the campaign's row, as publishing does, so an edit falls wholly before a month is written or after it.
    """
    Campaign.objects.filter(pk=campaign_id).update(revision=token())


@cache
def game_models() -> dict[str, type[GameRow]]:
    found = (model for model in apps.get_models() if issubclass(model, GameRow) and not model._meta.proxy)
    return {model._meta.label_lower: model for model in found}
