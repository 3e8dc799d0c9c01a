import statistics
import time
from collections import defaultdict
from collections.abc import Callable, Mapping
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
    return statistics.median(seconds(work) for _ in range(repeats))


def medians_by_turns(works: Mapping[str, Callable[[], object]], rounds: int, repeats: int) -> dict[str, float]:
    """For figures that are to be compared, so that a change in the machine's speed falls on all alike."""
    times: dict[str, list[float]] = defaultdict(list)
    for _ in range(rounds):
        for name, work in works.items():
            times[name] += [seconds(work) for _ in range(repeats)]
    return {name: statistics.median(each) for name, each in times.items()}


def seconds(work: Callable[[], object]) -> float:
    started = time.perf_counter()
    work()
    return time.perf_counter() - started
