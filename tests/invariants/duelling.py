from collections import Counter

from characters.models import Grievance
from duelling.replay import VERSUS, Replay


def check(month):
    pairs = Counter(frozenset(each.key.split(VERSUS)) for each in month.exhibits if each.kind == Replay.KIND)
    assert all(len(pair) == 2 and count == 1 for pair, count in pairs.items())
    for grievance in month.world.all(Grievance):
        assert grievance.by.alive
        assert grievance.against.alive
        assert month.date - grievance.since < 3
