"""Whether a campaign slows as its history grows."""

from collections.abc import Iterator
from statistics import median

from benchmarks.figure import Figure
from benchmarks.table import campaign_of
from turns.simulation.campaigns import play_on

CHARACTERS = 100
#: Each month is taken with so many on either side of it.
AROUND = 4


def measure() -> Iterator[Figure]:
    """One campaign at two ages. They play by turns, so that a change in the machine's speed falls on both."""
    ages = [
        play_on(campaign_of(f"aged-{month}", CHARACTERS, month - AROUND - 1), CHARACTERS, month + AROUND)
        for month in (12, 120)
    ]
    by_turns = [(young.seconds, old.seconds) for young, old in zip(*ages, strict=True)]
    young, old = map(median, zip(*by_turns, strict=True))
    yield Figure(f"Month 12 of {CHARACTERS} characters", young, "s")
    yield Figure("Month 120", old, "s")
    yield Figure("Month 120 against month 12", old / young, "times", at_most=1.3)
