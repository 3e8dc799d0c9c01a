import statistics
import time
from collections.abc import Callable
from typing import NamedTuple


class Figure(NamedTuple):
    what: str
    value: float
    unit: str = ""
    at_most: float | None = None
    at_least: float | None = None

    @property
    def missed(self) -> bool:
        too_high = self.at_most is not None and self.value > self.at_most
        return too_high or (self.at_least is not None and self.value < self.at_least)

    def __str__(self) -> str:
        bounds = {"at most": self.at_most, "at least": self.at_least}
        target = "".join(f"{words} {bound:g}" for words, bound in bounds.items() if bound is not None)
        return f"{self.what:62}{self.value:9.4g} {self.unit:8}{target}{'  MISSED' * self.missed}".rstrip()


def median_seconds(work: Callable[[], object], repeats: int) -> float:
    times = []
    for _ in range(repeats):
        started = time.perf_counter()
        work()
        times.append(time.perf_counter() - started)
    return statistics.median(times)
