"""Whether the two places that go round Django earn their keep. The tests hold them equal to Django's own way."""

import time
from collections.abc import Callable, Iterator
from statistics import median

from django.db import transaction

from arcadia.engine import store
from arcadia.engine.rows import GameRow, game_models
from arcadia.engine.snapshot import Values, layout
from arcadia.engine.world import instance
from benchmarks.figure import Figure
from benchmarks.table import campaign_of

CHARACTERS = 1000
ROUNDS = 5


def djangos_instances(model: type[GameRow], campaign_id: int, rows: list[Values]) -> list[GameRow]:
    """As a queryset makes them."""
    names = [field.attname for field in model._meta.concrete_fields]
    every = (layout(model).to_attributes(row, campaign_id) for row in rows)
    return [model.from_db("default", names, [attributes.get(name) for name in names]) for attributes in every]


def djangos_upsert(model: type[GameRow], campaign_id: int, rows: list[Values]) -> None:
    model._base_manager.bulk_create(
        djangos_instances(model, campaign_id, rows),
        update_conflicts=True,
        unique_fields=["id"],
        update_fields=layout(model).names,
    )


def measure() -> Iterator[Figure]:
    yield from compare(campaign_of("shortcuts", CHARACTERS, 2).pk)


def compare(campaign_id: int) -> Iterator[Figure]:
    snapshot = store.read(campaign_id)

    def cpu_seconds(work: Callable[[type[GameRow], int, list[Values]], object]) -> float:
        started = time.process_time()
        with transaction.atomic():
            for label, model in game_models().items():
                work(model, campaign_id, snapshot[label])
        return time.process_time() - started

    for what, ours, djangos in (("Building", instances, djangos_instances), ("Writing", store.upsert, djangos_upsert)):
        own, other = map(median, zip(*((cpu_seconds(ours), cpu_seconds(djangos)) for _ in range(ROUNDS)), strict=True))
        yield Figure(f"{what} the rows of {CHARACTERS:,} characters", own, "s")
        yield Figure("  Django's way against that", other / own, "times", at_least=1.5)


def instances(model: type[GameRow], campaign_id: int, rows: list[Values]) -> list[GameRow]:
    return [instance(model, layout(model).to_attributes(row, campaign_id)) for row in rows]
