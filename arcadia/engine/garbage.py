"""A world is up to millions of objects that live and die together, so looking them over for cycles is time lost."""

import gc
from collections.abc import Iterator
from contextlib import contextmanager

#: Python's own is 700, which a single page's world passes many times.
OBJECTS_BETWEEN_COLLECTIONS = 50_000


def collect_seldom() -> None:
    gc.set_threshold(OBJECTS_BETWEEN_COLLECTIONS)


@contextmanager
def uncollected() -> Iterator[None]:
    gc.disable()
    try:
        yield
    finally:
        gc.enable()
