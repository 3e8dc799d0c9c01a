"""Favours and bribes are aimed at a decision among the affairs, and move it when an NPC comes to roll."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from typing import NamedTuple

from arcadia.engine.dice import Modifier
from characters.models import Character
from characters.month import Month
from society.events.influence import FavoursSpent
from society.models.influence import Favour
from society.spelling import gist
from society.tables.influence import Influence
from society.tables.offices import Offices


class Pledge(NamedTuple):
    by: Character
    favours: Sequence[Favour]
    against: bool
    #: The decision, in words.
    matter: str


class Pledges:
    """This month's, by whose business it is and what it concerns. A bribe is a favour that is no row of the world."""

    def __init__(self) -> None:
        self.aimed: dict[tuple[str, frozenset[str]], list[Pledge]] = defaultdict(list)
        self.promised: set[str] = set()

    def add(self, who: str, what: str, pledge: Pledge) -> None:
        self.aimed[who, gist(what)].append(pledge)
        self.promised.update(favour.key for favour in pledge.favours)


def level_of(month: Month, key: str) -> int:
    """The level of favour that moves the holder of an office, a rank or a position in the church, or the `king`."""
    required, kind = month.tables[Influence].required, month.tables[Offices].spelt.get(key)
    if key in required or kind is None:
        return required.get(key, 1)
    proper = month.tables[Offices].spelt.key(key)
    return required.get(proper) or max((required.get(rank, 1) for rank in kind.ranks), default=1)


def weigh(favours: Iterable[Favour], level: int) -> tuple[int, list[Favour]]:
    """How far they move a man of this level, and which of them count. Those too low are joined in pairs."""
    piles: dict[int, list[list[Favour]]] = defaultdict(list)
    for favour in favours:
        piles[favour.level].append([favour])
    for low in range(1, level):
        piles[low + 1] += [one + other for one, other in zip(piles[low][::2], piles[low][1::2], strict=False)]
    counted = [(worth - level + 1, pile) for worth in piles if worth >= level for pile in piles[worth]]
    return sum(by for by, _ in counted), [favour for _, pile in counted for favour in pile]


def sway(month: Month, who: Character, what: str, level: int) -> Modifier:
    """Spend what is aimed at this decision. The modifier is negative when it is in his favour.

    `what` is an office, a regiment, `preferment`, `trial`, `mercy`, `denunciation`, `play` or `thesis`.
    """
    total = 0
    for pledge in month.notes(Pledges).aimed.pop((who.key, gist(what)), ()):
        moved, spent = weigh(pledge.favours, level)
        total += moved if pledge.against else -moved
        for favour in spent:
            month.world.remove(favour)
        month.tell(FavoursSpent(pledge.by, pledge.matter, moved, level))
    return "Influence", total


def grant_favour(month: Month, man: Character, level: int, source: str = "Won by chance") -> None:
    """It keeps until it is spent."""
    month.world.add(Favour(man=man, level=level, source=source), man, level)
