"""How much of a month can be told beforehand. Each step says so of itself, with one of the decorators here.

A rehearsal plays the month's own steps and orders for one man, with no dice: each goes as far as its first roll.
A forecast plays them with dice. Both pass over a step that does not concern him.
"""

from collections.abc import Callable, Iterable, Sequence
from contextlib import AbstractContextManager, suppress
from enum import Enum, auto
from functools import cache
from math import isclose
from typing import TYPE_CHECKING, NamedTuple

from arcadia.engine.dice import Dice, Modifier, Roll, Target
from characters.models import Character
from characters.month import Month

if TYPE_CHECKING:
    from characters.order import Due

Step = Callable[[Month], None]
Test = Callable[[Month, Character], object]


def anyone(month: Month, man: Character) -> bool:
    return True


def nobody(month: Month, man: Character) -> bool:
    return False


class Section(Enum):
    """A part of the sheet."""

    AFFAIRS = auto()
    WEEK = auto()
    SUPPORT = auto()


class Foresight(NamedTuple):
    #: Whether the step could change his purse, SP, level or life this month, or what he may order in it.
    concerns: Test = anyone
    #: Whether a rehearsal plays it.
    rehearsed: bool = True
    #: Whether it may do something to him that no rehearsal shows.
    doubtful: Test = nobody
    #: The part of the sheet that it acts on.
    reads: Section | None = None
    #: The orders that it takes, in turn, for a rehearsal to pause before each.
    orders: Callable[[Month], Iterable["Due"]] | None = None


#: What holds for a step that says nothing.
USUAL = Foresight()


@cache
def foresight_of(step: Step) -> Foresight:
    foresight: Foresight = vars(step).get("foresight", USUAL)
    return foresight


def _declaring(foresight: Foresight) -> Callable[[Step], Step]:
    def declare(step: Step) -> Step:
        vars(step)["foresight"] = foresight
        return step

    return declare


def foreseen(
    concerns: Test = anyone,
    *,
    doubtful: Test = nobody,
    reads: Section | None = None,
    orders: Callable[[Month], Iterable["Due"]] | None = None,
) -> Callable[[Step], Step]:
    return _declaring(Foresight(concerns, True, doubtful, reads, orders))


def unforeseen(concerns: Test) -> Callable[[Step], Step]:
    """For a step that rests on dice or secrets from its first line. It leaves those whom it concerns in doubt."""
    return _declaring(Foresight(concerns, rehearsed=False, doubtful=concerns))


#: For a step whose effects show only in a later month.
for_later_months = unforeseen(nobody)


class UnforeseeableError(Exception):
    """A rehearsal has come to a die."""


class NoDice(Dice):
    """A rehearsal's dice, which keep account of what it could not know."""

    def __init__(self) -> None:
        super().__init__("", "")
        #: Whether everything so far follows from what he knows.
        self.certain = True
        #: Whether it has counted on a success, or on another man.
        self.hopeful = False

    def hope(self) -> None:
        self.certain, self.hopeful = False, True

    def roll(
        self, dice: str, who: str, purpose: str, modifiers: Sequence[Modifier] = (), *, secret: bool = False
    ) -> Roll:
        self.certain = False
        raise UnforeseeableError(purpose)

    def against(self, target: Target, who: str, purpose: str, *, secret: bool = False) -> Roll:
        if not target.hoped:
            return super().against(target, who, purpose, secret=secret)
        if (chance := target.chance) and not isclose(chance, 1):
            self.hope()
        return Roll("", purpose, target.dice, (), target.needed, needed=target.needed, succeeded=chance > 0)


def is_rehearsal(month: Month) -> bool:
    return isinstance(month.dice, NoDice)


def as_far_as_foreseen() -> AbstractContextManager[None]:
    """In a rehearsal, a die ends this block and no more."""
    return suppress(UnforeseeableError)


def left_open(month: Month) -> bool:
    """Whether this is a rehearsal, which is then in doubt: for what rests on another man's secrets and not on a die."""
    if isinstance(month.dice, NoDice):
        month.dice.certain = False
    return is_rehearsal(month)
