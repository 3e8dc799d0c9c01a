"""Whether a campaign slows as its history grows."""

from collections.abc import Iterator
from statistics import median

from benchmarks.figure import Figure
from benchmarks.simulated import simulate


def measure() -> Iterator[Figure]:
    seconds = simulate("ten-years", 100, 120).seconds
    # Each is an August, taken with the two months before it, which are also at war.
    young, old = (median(seconds[month - 3 : month]) for month in (12, 120))
    yield Figure("Month 12 of 100 characters", young, "s")
    yield Figure("Month 120", old, "s")
    yield Figure("Month 120 against month 12", old / young, "times", at_most=1.3)
