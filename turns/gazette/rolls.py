"""A month's rolls, in words."""

import re
from collections.abc import Iterable, Mapping
from typing import NamedTuple

from arcadia.engine.dice import Roll, shape


class NamedRoll(NamedTuple):
    roll: Roll
    #: 0 outside the weeks.
    week: int
    who: str
    #: It is his nth for that purpose.
    nth: int
    #: If it made a choice, each face in words.
    options: tuple[str, ...] = ()

    def __str__(self) -> str:
        notes = [f"week {self.week}"] * bool(self.week) + [f"roll {self.nth}"] * (self.nth > 1)
        return f"{self.who}: {self.roll.purpose}" + (f" ({', '.join(notes)})" if notes else "")

    @property
    def totals(self) -> range:
        count, sides = shape(self.roll.dice)
        return range(count, count * sides + 1)

    @property
    def chosen(self) -> str:
        return self.showing(self.roll.natural) if self.options else ""

    def showing(self, total: int) -> str:
        return self.options[total - 1] if self.options else f"{total} on {self.roll.dice}"


def named(text: str, names: Mapping[str, str]) -> str:
    """With each key in it replaced by its name or, if it has none, spelt as words."""
    return re.sub(r"(?<![\w-])[a-z0-9-]+(?![\w-])", lambda key: names.get(key[0]) or key[0].replace("-", " "), text)


def named_roll(roll: Roll, names: Mapping[str, str]) -> NamedRoll:
    stem, _, nth = roll.key.rpartition("/")
    week, _, who = stem.removesuffix(f"/{roll.purpose}").partition("/")
    who, *options = (names.get(key) or named(key, names) for key in (who, *roll.among))
    return NamedRoll(roll, int(week), who, int(nth), tuple(options))


def named_rolls(rolls: Iterable[Roll], names: Mapping[str, str]) -> dict[str, NamedRoll]:
    return {roll.key: named_roll(roll, names) for roll in rolls}
