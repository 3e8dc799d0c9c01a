"""Whether the places that go round Django earn their keep. The tests hold them equal to Django's own way."""

import gc
import time
from collections.abc import Callable, Iterator
from functools import partial
from statistics import median

from django.db import transaction

from arcadia.engine import store
from arcadia.engine.layout import Values, layout
from arcadia.engine.rows import GameRow, game_models
from arcadia.engine.snapshot import Snapshot, by_key
from arcadia.engine.world import World, build, new
from benchmarks.figure import Figure
from benchmarks.table import campaign_of
from characters.models import Character, Grievance
from turns.lifecycle.outcome import Account
from turns.models import Report, Turn

CHARACTERS = 1000
ROUNDS = 5

Work = Callable[[], object]


def measure() -> Iterator[Figure]:
    yield from compare(campaign_of("shortcuts", CHARACTERS, 2).pk)


def compare(campaign_id: int) -> Iterator[Figure]:
    for what, ours, djangos in both_ways(campaign_id):
        own, other = map(median, zip(*((cpu_seconds(ours), cpu_seconds(djangos)) for _ in range(ROUNDS)), strict=True))
        yield Figure(f"{what} of {CHARACTERS:,} characters", own, "s")
        yield Figure("  Django's way against that", other / own, "times", at_least=1.5)


def both_ways(campaign_id: int) -> Iterator[tuple[str, Work, Work]]:
    snapshot = store.read(campaign_id)

    def every_table(work: Callable[[type[GameRow], int, list[Values]], object]) -> None:
        for label, model in game_models().items():
            work(model, campaign_id, snapshot[label])

    yield "Reading the rows", partial(store.read, campaign_id), partial(djangos_read, campaign_id)
    yield "Building the rows", partial(every_table, build), partial(every_table, djangos_instances)
    yield "Writing the rows", partial(every_table, store.upsert), partial(every_table, djangos_upsert)

    men = World(snapshot, campaign_id).all(Character)
    yield (
        "Making a row for each",
        lambda: [new(Grievance, by=man, against=man, kind="insult", since=0) for man in men],
        lambda: [Grievance(by=man, against=man, kind="insult", since=0) for man in men],
    )

    turn = Turn.objects.filter(campaign=campaign_id).latest("month")
    last_month = Report.objects.filter(turn__campaign=campaign_id, turn__month=turn.month - 1)
    accounts = {man: Account(*rest) for man, *rest in last_month.values_list("character", *Account._fields)}
    yield (
        "Inserting the reports",
        lambda: store.insert(
            Report,
            ("turn", "character", *Account._fields),
            [(turn.pk, man, *each.as_stored()) for man, each in accounts.items()],
        ),
        lambda: Report.objects.bulk_create(
            Report(turn=turn, character_id=man, **each._asdict()) for man, each in accounts.items()
        ),
    )


def cpu_seconds(work: Work) -> float:
    gc.collect()  # Or one way would pay for collecting what the other left.
    with transaction.atomic():
        started = time.process_time()
        work()
        transaction.set_rollback(True)
        return time.process_time() - started


def djangos_read(campaign_id: int) -> Snapshot:
    snapshot = {}
    for label, model in game_models().items():
        rows, columns = model._base_manager.filter(model.live, campaign=campaign_id).order_by(), layout(model)
        snapshot[label] = by_key(columns.from_attributes(rows.values_list(*columns.attnames)))
    return snapshot


def djangos_instances(model: type[GameRow], campaign_id: int, rows: list[Values]) -> list[GameRow]:
    """As a queryset makes them."""
    names = [field.attname for field in model._meta.concrete_fields]
    columns = layout(model)
    every = (dict(zip(columns.all_attnames, row, strict=True)) for row in columns.to_attributes(rows, campaign_id))
    return [model.from_db("default", names, [attributes.get(name) for name in names]) for attributes in every]


def djangos_upsert(model: type[GameRow], campaign_id: int, rows: list[Values]) -> None:
    model._base_manager.bulk_create(
        djangos_instances(model, campaign_id, rows),
        update_conflicts=True,
        unique_fields=["id"],
        update_fields=layout(model).names,
    )
