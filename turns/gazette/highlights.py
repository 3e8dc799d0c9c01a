"""A private report's entries in brief, for his home page."""

import math
from collections.abc import Iterable
from functools import cache

from arcadia.engine.events import Entry, all_events
from characters.events.orders import OrderFailed
from characters.events.status import Fell, Judged, Rose


def highlights(entries: Iterable[Entry], most: int) -> list[Entry]:
    """What he would most want to know, in the order that it happened, and each thing once."""
    told = list({entry.text: entry for entry in entries if entry.text}.values())
    weightiest = sorted(told, key=weight, reverse=True)[:most]
    return [entry for entry in told if entry in weightiest]


def weight(entry: Entry) -> float:
    """The verdict on his level before all, and then whatever made news, failed or moved his status."""
    if entry.event_key in (Rose.key, Fell.key, Judged.key):
        return math.inf
    return news_weights().get(entry.event_key, 0) + sum(abs(line.status) for line in entry.lines) + bool(entry.rolls)


@cache
def news_weights() -> dict[str, int]:
    # The gazette has no use for an order that failed, but he has.
    return {key: event.weight for key, event in all_events().items()} | {OrderFailed.key: 10}
