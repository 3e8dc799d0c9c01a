import gc
import json
import os
import subprocess
import sys
from collections import Counter
from io import StringIO

import pytest
from django.core.management import call_command

from arcadia.engine import snapshot, store
from arcadia.engine.rooms import modules_in
from characters.models import Character
from characters.order import Order
from turns.handbook.pages import sources
from turns.lifecycle.inputs import recorded
from turns.lifecycle.outcome import outcome_of
from turns.models import Record
from turns.rules import sheets
from turns.simulation import campaigns

INVARIANTS = [module.check for module in modules_in("tests.invariants") if hasattr(module, "check")]


def simulate(slug, months, seed=7):
    out = StringIO()
    call_command("simulate", slug, characters=12, months=months, seed=str(seed), json=True, stdout=out)
    return json.loads(out.getvalue())


@pytest.mark.slow
def test_ten_years_of_a_hundred_rivals_keep_every_invariant():
    in_four_years, topics = Counter(), set()
    for passed, month in enumerate(campaigns.in_memory(100, 120)):
        for check in INVARIANTS:
            check(month)
        for news in month.chronicle.news:
            for wording in (*news.event.gazette, news.event.headline, news.event.place):
                assert "None" not in news.event.say(wording), wording
        topics |= {entry.topic for entries in month.chronicle.entries.values() for entry in entries}
        if passed < 48:
            in_four_years += month.carried_out
    every_order = set(sheets.catalogue(Order))
    assert len(every_order - set(in_four_years)) <= len(every_order) / 10, every_order - set(in_four_years)
    assert topics - set(sources()) == set(), "each line of a report links to a page of the rules"


def test_the_same_seed_gives_the_same_world_however_it_is_reached(db):
    whole = simulate("whole", 3)
    assert simulate("in-two-sittings", 0)["months"] == []
    assert Character.objects.filter(campaign__slug="in-two-sittings").count() == 12
    simulate("in-two-sittings", 1)
    resumed = simulate("in-two-sittings", 3)
    assert (resumed["digest"], resumed["orders"], len(resumed["months"])) == (whole["digest"], whole["orders"], 2)
    assert simulate("other", 3, seed=8)["digest"] != whole["digest"]


def test_the_database_and_the_process_make_no_difference(db):
    simulate("here", 11)
    script = (
        "import django; django.setup()\n"
        "from arcadia.engine.snapshot import digest\n"
        "from turns.simulation.campaigns import in_memory\n"
        "print(*[digest(month.world.snapshot()) for month in in_memory(12, 11, '7')])"
    )
    environment = os.environ | {"PYTHONHASHSEED": "123", "DJANGO_SETTINGS_MODULE": "arcadia.settings"}
    elsewhere = subprocess.run(
        [sys.executable, "-c", script], env=environment, capture_output=True, text=True, check=True
    )
    assert elsewhere.stdout.split() == list(Record.objects.order_by("turn__month").values_list("digest", flat=True))


def test_a_months_outcome_leaves_no_world_for_the_garbage_collector(db):
    simulate("here", 1)
    inputs = recorded(Record.objects.get())
    gc.collect()
    gc.set_debug(gc.DEBUG_SAVEALL)
    try:
        outcome_of(inputs)
        gc.collect()
        left = {type(each).__name__ for each in gc.garbage}
    finally:
        gc.set_debug(0)
        gc.garbage.clear()
    assert not left & {"Month", "World", "RowSet", "Town", "Chronicle"}


def test_a_published_month_replays_from_its_record(db):
    simulate("here", 2)
    first, second = Record.objects.order_by("turn__month")
    assert outcome_of(recorded(first)).digest == first.digest
    assert outcome_of(recorded(second)).digest == snapshot.digest(store.read(second.turn.campaign_id, history=True))
