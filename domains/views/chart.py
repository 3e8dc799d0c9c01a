"""The map's geometry. Each corner of the grid is nudged by a hash of where it is, so the map never moves."""

from collections.abc import Iterable
from typing import NamedTuple

from arcadia.engine.dice import number
from domains.rules.provinces import PLOTS_PER_PROVINCE, PROVINCES_ACROSS, square

WIDE, TALL, MARGIN = 108, 116, 12
#: Each side of a plot is drawn in so many strokes, whose ends wander by up to so much.
STROKES, WANDER = 4, 5


class Point(NamedTuple):
    x: int
    y: int


def corner(across: int, down: int) -> Point:
    """Counted in strokes."""
    rest, aside = divmod(number("map", f"{across}/{down}"), 2 * WANDER + 1)
    return Point(
        MARGIN + across * WIDE // STROKES + aside - WANDER,
        MARGIN + down * TALL // STROKES + rest % (2 * WANDER + 1) - WANDER,
    )


def outline(plot: int, plots_wide: int = 1) -> str:
    """The points of a polygon round a square of plots, from the one at its top left."""
    (left, top), side = (STROKES * each for each in square(plot)), STROKES * plots_wide
    walk = [
        *((left + step, top) for step in range(side)),
        *((left + side, top + step) for step in range(side)),
        *((left + side - step, top + side) for step in range(side)),
        *((left, top + side - step) for step in range(side)),
    ]
    return " ".join("{},{}".format(*corner(*each)) for each in walk)


def centre(plot: int) -> Point:
    column, row = square(plot)
    return Point(MARGIN + column * WIDE + WIDE // 2, MARGIN + row * TALL + TALL // 2)


def between(one: int, other: int) -> Point:
    here, there = centre(one), centre(other)
    return Point((here.x + there.x) // 2, (here.y + there.y) // 2)


def first_of_province(plot: int) -> int:
    return plot - plot % PLOTS_PER_PROVINCE


def extent(plots: Iterable[int]) -> Point:
    rows = max((square(first_of_province(plot))[1] + 2 for plot in plots), default=0)
    return Point(2 * MARGIN + 2 * PROVINCES_ACROSS * WIDE, 2 * MARGIN + rows * TALL)
