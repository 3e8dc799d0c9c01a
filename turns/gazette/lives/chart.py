"""A character's social level over time, as the points of an SVG line."""

from collections.abc import Sequence
from typing import NamedTuple

from arcadia.engine.calendar import Date

LEFT, RIGHT, TOP, BOTTOM = 26, 354, 10, 130


class Chart(NamedTuple):
    points: str
    #: Each ruled level, and its height.
    rules: list[tuple[int, int]]
    history: Sequence[tuple[Date, int]]


def chart_of(history: Sequence[tuple[Date, int]]) -> Chart | None:
    if len(history) < 2:
        return None
    step = max(level for _, level in history) // 4 + 1
    highest = 4 * step

    def height(level: int) -> int:
        return round(BOTTOM - (BOTTOM - TOP) * level / highest)

    across = (RIGHT - LEFT) / (len(history) - 1)
    points = " ".join(f"{LEFT + n * across:.1f},{height(level)}" for n, (_, level) in enumerate(history))
    return Chart(points, [(level, height(level)) for level in range(0, highest + 1, step)], history)
