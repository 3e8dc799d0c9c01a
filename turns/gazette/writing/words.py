"""People, months and numbers, as a sentence can take them."""

import re
from collections.abc import Callable
from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

from arcadia.engine.calendar import Date

NUMBERS = (
    *("no", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten", "eleven", "twelve"),
    *("thirteen", "fourteen", "fifteen", "sixteen", "seventeen", "eighteen", "nineteen", "twenty"),
)
TENS = ("twenty", "thirty", "forty", "fifty", "sixty", "seventy", "eighty", "ninety")
ORDINALS = (
    *("first", "second", "third", "fourth", "fifth", "sixth", "seventh", "eighth", "ninth", "tenth", "eleventh"),
    *("twelfth", "thirteenth", "fourteenth", "fifteenth", "sixteenth", "seventeenth", "eighteenth", "nineteenth"),
    "twentieth",
)
SURNAME = re.compile(r"(?<= )(?:(?:de|du|des|le|la|van|von) |d[’']).+|(?<= )[^\W\d_][\w’'-]+$")
HONORIFIC = re.compile(r"(?:Mlle|Mme|Madame|Mademoiselle|Lady|La|The)\b")
A_YEAR = 12


def in_words(number: int) -> str:
    if len(NUMBERS) <= number < 100:
        tens, units = divmod(number, 10)
        return TENS[tens - 2] + f"-{NUMBERS[units]}" * bool(units)
    return NUMBERS[number] if 0 <= number < len(NUMBERS) else f"{number:,}"


def nth(number: int) -> str:
    if 1 <= number <= len(ORDINALS):
        return ORDINALS[number - 1]
    return f"{number}{'th' if number % 100 in (11, 12, 13) else {1: 'st', 2: 'nd', 3: 'rd'}.get(number % 10, 'th')}"


def times(number: int) -> str:
    return {1: "once", 2: "twice"}.get(number) or f"{in_words(number)} times"


class Here(str):
    """A place that the heading has just named, so that `{venue:at}` says nothing."""

    __slots__ = ()


def at(place: str) -> str:
    """“at the Frog & Peach”, but “across the river”."""
    first, _, rest = place.partition(" ")
    if first in ("Across", "On", "In", "At"):
        return f"{first.lower()} {rest}"
    return f"at the {rest}" if first == "The" else f"at {place}"


def as_a_sentence(words: str) -> str:
    """Somebody's own words, without the quotation marks that he may have put round them, and with a stop."""
    words = words.strip()
    if len(words) > 1 and words[0] in '"“' and words[-1] in '"”' and not set(words[1:-1]) & set('"“”'):
        words = words[1:-1]
    return words + "." * words[-1:].isalnum()


def month_name(date: Date) -> str:
    return str(date).partition(" ")[0]


class When(NamedTuple):
    """An earlier month, seen from this one."""

    then: Date
    now: Date

    def __str__(self) -> str:
        return {0: "this month", 1: "last month"}.get(self.now - self.then) or f"in {self.since()}"

    def since(self) -> str:
        return month_name(self.then) if self.now - self.then < A_YEAR - 1 else str(self.then)

    def ago(self) -> str:
        years, months = divmod(self.now - self.then, A_YEAR)
        if not years or (years == 1 and 0 < months <= len(NUMBERS) - A_YEAR - 1):
            months += A_YEAR * years
            return f"{in_words(months)} months" if months > 1 else "a month" if months else "a few weeks"
        about = "nearly " if months > A_YEAR * 2 // 3 else "more than " if months else ""
        years += about == "nearly "
        return about + (f"{in_words(years)} years" if years > 1 else "a year")


class Particulars(NamedTuple):
    """What all Paris knows of a man. Whatever changed during the month is left empty, so that no aside belies it."""

    #: What goes before his name when he is first spoken of: `Captain`, `Father`.
    style: str = ""
    birth: str = ""
    arrived: When | None = None
    newcomer: bool = False
    regiment: str = ""
    rank: str = ""
    priest: bool = False
    title: str = ""
    club: str = ""
    lady: str = ""
    away: str = ""


@dataclass(eq=False)
class Person:
    name: str
    #: Only a character has one.
    key: str = ""
    female: bool = False
    player: bool = False
    alive: bool = True
    in_town: bool = False
    level: int = 0
    level_before: int = 0
    peak: int = 0
    #: The month in which he arrived.
    came: int = 0
    #: Called only for the few whom a story describes.
    look_up: Callable[[], Particulars] = Particulars

    @cached_property
    def known(self) -> Particulars:
        return self.look_up()

    def trait(self, name: str) -> object:
        return getattr(self.known if name in Particulars._fields else self, name) if name in TRAITS else None

    def __str__(self) -> str:
        return self.name

    @property
    def short(self) -> str:
        """A man's surname, or a lady's given name."""
        if self.female:
            return self.name if HONORIFIC.match(self.name) else self.name.partition(" ")[0]
        found = SURNAME.search(self.name)
        return found[0] if found and not re.fullmatch("[IVX]+|Jr|fils|père", found[0]) else self.name


#: What a wording may ask of a person, as in `{man.regiment}`.
TRAITS = (
    *("name", "player", "alive", "level", "peak", "birth", "arrived", "newcomer"),
    *("regiment", "rank", "priest", "title", "club", "lady", "away", "in_town"),
)
