"""A private report as its page sets it out."""

from collections import defaultdict
from itertools import groupby
from typing import NamedTuple

from msgspec import structs

from arcadia.engine.events import Entry

#: Rolls that one topic makes in the course of another's step, by purpose. They are entered under the step's topic.
RULE_OF_ROLL = {
    "getting drunk": "drink",
    "her getting drunk": "drink",
    "a stray shot": "casualties",
    "dicing with death": "casualties",
    "death on a mission": "missions",
}


class Statement(NamedTuple):
    """A report's entries by stage, and what they add up to."""

    stages: list[tuple[str, list[Entry]]]
    opening_purse: int
    received: int
    spent: int


def statement(entries: list[Entry], cash: int) -> Statement:
    """`cash` is what the month left him."""
    crowns = [line.crowns for entry in entries for line in entry.lines]
    parts = (part for entry in entries for part in by_rule(entry))
    stages = [(stage, list(each)) for stage, each in groupby(parts, key=lambda entry: entry.stage)]
    return Statement(stages, cash - sum(crowns), sum(n for n in crowns if n > 0), -sum(n for n in crowns if n < 0))


def by_rule(entry: Entry) -> list[Entry]:
    """The entry, with the rolls that another rule explains set apart, to be linked to that rule."""
    rolls = defaultdict(list)
    for roll in entry.rolls:
        rolls[RULE_OF_ROLL.get(roll.purpose, entry.topic)].append(roll)
    rest = structs.replace(entry, rolls=rolls.pop(entry.topic, ()))
    apart = [Entry(entry.stage, topic, rolls=each) for topic, each in rolls.items()]
    if not rest.text:  # What no event tells of was paid for before the dice were thrown.
        return [rest] * bool(rest.lines or rest.rolls) + apart
    return [*apart, rest]
