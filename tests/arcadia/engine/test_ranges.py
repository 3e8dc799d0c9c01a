import random
from collections import deque
from functools import reduce
from operator import getitem

import pytest

from arcadia.campaigns.models import first_month
from arcadia.engine import rooms
from arcadia.engine.figures import faults, whole
from arcadia.engine.ranges import Between, KeyOf
from arcadia.engine.tables import Figures, Tables, all_tables
from society.tables.clubs import Clubs
from turns.simulation.campaigns import in_memory

STANDARD = Tables({})


@pytest.mark.parametrize("duelling", ["arcadia", "variant"])
def test_the_printed_tables_are_within_their_own_limits(duelling):
    assert faults(Tables({"switches": {"duelling": duelling}})) == {}


def test_a_figure_outside_its_limit_is_named_and_can_still_be_read():
    tables = Tables({"clubs": {"clubs": {"hunters": {"divisor": 0}}}, "horses": {"needed": {"Major": 2}}})
    assert list(faults(tables)) == [("clubs", "clubs", "hunters", "divisor"), ("horses", "needed")]
    assert tables[Clubs].clubs["hunters"].divisor == 0


def test_a_reference_may_name_a_row_that_the_campaign_added():
    army = {"brigades": {"dragoon": {"name": "Dragoons", "status": 3}}, "regiments": {"DG": {"brigade": "dragoon"}}}
    assert faults(Tables({"army": army})) == {}


def edges(limit):
    if isinstance(limit, Between):
        return [limit.least, limit.most]
    return list(limit.choices(STANDARD)) if isinstance(limit, KeyOf) else []


def at_the_edges(seed, share):
    """House rules in which that share of the figures is at one end of its range, or is any of its choices."""
    chance, rules = random.Random(seed), {}
    ordered = {name for row in rooms.subclasses("tables", Figures) for pair in row.ordered.items() for name in pair}
    for topic, table in all_tables().items():
        top = whole(STANDARD[table])
        rules[topic] = top.value
        for figure in list(top.figures()):
            options = edges((figure.entry or figure).limit)
            if options and figure.path[-1] not in ("low", "high") and chance.random() < share:
                row = reduce(getitem, figure.path[:-1], top.value)
                listed = figure.entry and [chance.choice(options) for _ in figure.value]
                row[figure.path[-1]] = listed if figure.entry else chance.choice(options)
                if figure.path[-1] in ordered and any(top.faults(STANDARD)):
                    row[figure.path[-1]] = figure.value
    return rules


@pytest.mark.parametrize(
    ("seed", "share"),
    [(0, 0.1), *(pytest.param(seed, (0.05, 0.3, 1)[seed % 3], marks=pytest.mark.slow) for seed in range(1, 25))],
)
def test_a_year_plays_with_figures_at_the_edges_of_their_ranges(seed, share):
    rules = at_the_edges(seed, share)
    assert faults(Tables(rules)) == {}
    [last] = deque(in_memory(15, 13, seed, rules), maxlen=1)
    assert last.date == first_month() + 12
