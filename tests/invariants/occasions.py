from collections import Counter

from society.models.occasions import Occasion
from society.rules.occasions import FEE, FEE_RETURNED, PURSE, PURSE_RETURNED, PURSE_WON, TAKINGS
from society.rules.wagers import STAKE, STAKE_RETURNED, WINNINGS


def check(month):
    """The GM's and the calendar's prizes have reasons of their own, and are the only money made."""
    moved = Counter()
    for entries in month.chronicle.entries.values():
        for line in (line for entry in entries for line in entry.lines):
            moved[line.reason] += line.crowns
    assert moved[PURSE] + moved[PURSE_RETURNED] + moved[PURSE_WON] == 0, "A purse was made or lost"
    assert moved[FEE] + moved[FEE_RETURNED] + moved[TAKINGS] <= 0, "A host took more than his guests paid"
    assert 10 * moved[WINNINGS] <= -9 * (moved[STAKE] + moved[STAKE_RETURNED]), "A pool paid out too much"
    assert all(each.month > month.date for each in month.world.all(Occasion)), "An occasion has outlived its month"
