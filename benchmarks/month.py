"""A month's time, against the floor and as the campaign grows."""

from collections.abc import Iterator
from itertools import pairwise
from statistics import mean, median

from django.db import connection

from benchmarks.figure import Figure
from benchmarks.floor import floor_seconds
from benchmarks.simulated import simulate

SIZES = (100, 1000, 10_000)
MONTHS = 5
ROUNDS = 5


def measure() -> Iterator[Figure]:
    if connection.vendor == "sqlite":
        yield from against_the_floor()
    seconds = {}
    for size in SIZES:
        played = simulate(f"paris-{size}", size, MONTHS)
        seconds[size] = median(played.seconds)
        yield Figure(f"A month of {size:,}", seconds[size], "s")
        yield Figure("  its queries", median(played.queries))
        yield Figure("  peak memory, with the rivals' own thinking", played.peak_megabytes, "MB", at_most=1500)
    for small, large in pairwise(SIZES):
        # The smaller is timed again, so that it has been played both before the larger and after it.
        again = median(simulate(f"again-{small}", small, MONTHS).seconds)
        ratio = seconds[large] / mean([seconds[small], again])
        yield Figure(f"{large:,} against {small:,}", ratio, "times", at_most=11)


def against_the_floor() -> Iterator[Figure]:
    """A shared machine changes speed within seconds, so each round is set against the floor just before and after."""
    floors, months = [floor_seconds(1000)], []
    for number in range(ROUNDS):
        months.append(median(simulate(f"round-{number}", 1000, MONTHS).seconds))
        floors.append(floor_seconds(1000))
    ratios = [month / mean(around) for month, around in zip(months, pairwise(floors), strict=True)]
    yield Figure("The floor, for 1,000 characters", median(floors), "s")
    yield Figure("A month of 1,000 against the floor", median(ratios), "times", at_most=5)
    yield Figure("  in the worst round", max(ratios), "times")
