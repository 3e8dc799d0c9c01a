"""A month's time, against the floor and as the campaign grows."""

from collections.abc import Iterator
from itertools import pairwise
from statistics import median

from django.db import connection

from benchmarks.figure import Figure
from benchmarks.floor import floor_seconds
from benchmarks.simulated import simulate

SIZES = (100, 1000, 10_000)
MONTHS = 5


def measure() -> Iterator[Figure]:
    floor = floor_seconds(1000)
    yield Figure("The floor, for 1,000 characters", floor, "s")
    seconds = {}
    for size in SIZES:
        played = simulate(f"paris-{size}", size, MONTHS)
        seconds[size] = median(played.seconds)
        yield Figure(f"A month of {size:,}", seconds[size], "s")
        yield Figure("  its queries", median(played.queries))
        yield Figure("  peak memory, with the rivals' own thinking", played.peak_megabytes, "MB", at_most=1500)
    target = 6 if connection.vendor == "sqlite" else None
    yield Figure("A month of 1,000 against the floor", seconds[1000] / floor, "times", at_most=target)
    for small, large in pairwise(SIZES):
        yield Figure(f"{large:,} against {small:,}", seconds[large] / seconds[small], "times", at_most=11)
