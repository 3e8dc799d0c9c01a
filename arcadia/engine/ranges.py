"""What a table's figures may be, declared in their types: `dues: Crowns`, `brigade: Annotated[str, key_of(...)]`.

A limit is checked where a figure comes in, by `arcadia.engine.figures`, and not when a table is read: a campaign that
already holds a figure outside it must still open.
"""

import re
from collections.abc import Mapping
from dataclasses import dataclass
from typing import TYPE_CHECKING, Annotated, Any, Protocol

from msgspec import Meta

if TYPE_CHECKING:
    from arcadia.engine.tables import Tables


class Limit(Protocol):
    def complaint(self, value: Any, tables: "Tables") -> str:
        """What to give instead, or `""` if the value will do."""


@dataclass(frozen=True)
class Between:
    least: float
    most: float
    step: float = 1

    def complaint(self, value: float, tables: "Tables") -> str:
        return "" if self.least <= value <= self.most and not (self.step and value % self.step) else self.advice

    @property
    def advice(self) -> str:
        steps = f", in steps of {self.step}" if self.step not in (0, 1) else ""
        return f"Give a number from {self.least:,} to {self.most:,}{steps}."


class OfTheYear(Between):
    """A month, which a form offers by its name."""


@dataclass(frozen=True)
class Length:
    least: int
    most: int

    def complaint(self, value: str | list[Any], tables: "Tables") -> str:
        parts, unit = (value.strip(), "characters") if isinstance(value, str) else (value, "entries")
        return "" if self.least <= len(parts) <= self.most else f"Give from {self.least} to {self.most} {unit}."


@dataclass(frozen=True)
class Pattern:
    expression: str
    advice: str

    def complaint(self, value: str, tables: "Tables") -> str:
        return "" if re.fullmatch(self.expression, value) else self.advice


@dataclass(frozen=True)
class KeyOf:
    """The key of a row of some table, or one of a few others."""

    #: Each is a table and one of its sections: `army.brigades`.
    sections: tuple[str, ...]
    others: tuple[tuple[str, str], ...]

    def choices(self, tables: "Tables") -> dict[str, str]:
        """What may be chosen under a campaign's tables: names, by key."""
        choices = dict(self.others)
        for section in self.sections:
            for key, row in tables.section(section).items():
                choices[key] = getattr(row, "name", None) or name_of(key)
        return choices

    def complaint(self, value: str, tables: "Tables") -> str:
        choices = self.choices(tables)
        return "" if value in choices else f"“{value}” is not one of: {', '.join(filter(None, choices))}."


def name_of(key: str) -> str:
    return key.replace("-", " ").replace("_", " ").capitalize() or "—"


def limited(limit: Limit) -> Meta:
    return Meta(extra={"limit": limit})


def between(least: float, most: float, step: float = 1) -> Meta:
    return limited(Between(least, most, step))


def length(least: int, most: int) -> Meta:
    return limited(Length(least, most))


def key_of(*sections: str, also: Mapping[str, Any] | tuple[str, ...] = (), blank: bool = False) -> Meta:
    """`also` gives keys that no table lists, with their names if it is a mapping."""
    named = also if isinstance(also, Mapping) else {key: name_of(key) for key in also}
    others = ({"": name_of("")} if blank else {}) | {key: str(name) for key, name in named.items()}
    return limited(KeyOf(sections, tuple(others.items())))


def one_of(*keys: str) -> Meta:
    return key_of(also=keys)


Count = Annotated[int, between(0, 100)]
Few = Annotated[int, between(0, 9)]
Many = Annotated[int, between(0, 1000)]
#: For whatever is divided by, or of which there must be one.
Positive = Annotated[int, between(1, 100)]

Crowns = Annotated[int, between(0, 1_000_000)]
Price = Annotated[int, between(1, 1_000_000)]
#: Crowns for each level, pip or point.
Rate = Annotated[int, between(0, 10_000)]
SignedRate = Annotated[int, between(-10_000, 10_000)]
Sous = Annotated[int, between(0, 20_000_000)]
#: A part of a whole.
Share = Annotated[int, between(0, 100)]
Percent = Annotated[int, between(0, 1000)]

StatusPoints = Annotated[int, between(-100, 100)]
Level = Annotated[int, between(1, 99)]
Score = Annotated[int, between(0, 99)]
Expertise = Annotated[float, between(0, 99, 0.25)]
Quarters = Annotated[float, between(0, 10, 0.25)]
Halves = Annotated[float, between(0, 10, 0.5)]
FavourLevel = Annotated[int, between(0, 9)]

Months = Annotated[int, between(0, 120)]
Term = Annotated[int, between(1, 120)]
WeeksOfMonth = Annotated[int, between(0, 4)]
MonthOfYear = Annotated[int, limited(OfTheYear(1, 12))]

#: A face or a total, or one past either end for always and never.
OnOneDie = Annotated[int, between(0, 7)]
OnTwoDice = Annotated[int, between(0, 13)]
#: A target that modifiers may bring within reach.
Needed = Annotated[int, between(-20, 20)]
Modifier = Annotated[int, between(-20, 20)]
Sides = Annotated[int, between(2, 20)]
Throw = Annotated[str, limited(Pattern("[1-9]d([2-9]|1[0-9]|20)", "Give dice, such as 2d6."))]

Name = Annotated[str, length(1, 60)]
#: Part of a name, which must leave room for the rest.
ShortName = Annotated[str, length(1, 24)]
Filled = length(1, 500)
