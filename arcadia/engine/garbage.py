"""A world is up to millions of objects that live and die together, so looking them over for cycles is time lost.

The collector belongs to the whole process, so it is left alone in any process that serves pages.
"""

import gc
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

#: Python's own is 700, which a small world passes many times.
OBJECTS_BETWEEN_COLLECTIONS = 50_000


def collect_seldom(**_: Any) -> None:
    """For a process that serves no pages: a Celery worker, or a command that plays months."""
    gc.set_threshold(OBJECTS_BETWEEN_COLLECTIONS)


@contextmanager
def uncollected() -> Iterator[None]:
    """Pause the collector, but only in a process that has called `collect_seldom`."""
    if gc.get_threshold()[0] != OBJECTS_BETWEEN_COLLECTIONS:
        yield
        return
    gc.disable()
    try:
        yield
    finally:
        gc.enable()
