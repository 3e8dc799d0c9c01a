"""What a man may aim at over many months. A subclass with a `key`, in any app's `rivals` room, is one."""

from functools import cache
from typing import ClassVar, NamedTuple

from arcadia.engine import rooms
from characters.models import Character
from characters.month import Month
from characters.tables.rivals import Rivals


class Rung(NamedTuple):
    """The next step toward an ambition."""

    name: str
    #: What he still lacks, each to follow “You need”. With nothing, he can try for it this month.
    needs: tuple[str, ...] = ()
    #: What he must save for it.
    crowns: int = 0
    #: Its page in the player rules.
    topic: str = "status"


class Ambition:
    key: ClassVar[str]
    #: To follow “He wants”.
    name: ClassVar[str]
    #: The tastes that it sharpens.
    pursuits: ClassVar[tuple[str, ...]] = ()

    def beckons(self, month: Month, man: Character) -> bool:
        """Whether it is open to him and not yet his. It rests on what all Paris knows, so that any page can show it."""
        raise NotImplementedError

    def rung(self, month: Month, man: Character) -> Rung:
        raise NotImplementedError


@cache
def all_ambitions() -> dict[str, Ambition]:
    return {kind.key: kind() for kind in rooms.subclasses("rivals", Ambition)}


def ambitions_open_to(month: Month, man: Character) -> list[Ambition]:
    return [each for each in all_ambitions().values() if each.beckons(month, man)]


def ambition_of(month: Month, man: Character) -> Ambition:
    """A rival's. When he has nothing else left to want, he wants to rise."""
    known = all_ambitions()
    suited = (known[key] for key in month.tables[Rivals].of(man.temperament).ambitions if key in known)
    return next((each for each in suited if each.beckons(month, man)), known["eminence"])


def level_needed(man: Character, level: int) -> tuple[str, ...]:
    return (f"social level {level}",) if man.social_level < level else ()


def crowns_needed(man: Character, crowns: int) -> tuple[str, ...]:
    return (f"{crowns - man.cash:,} more crowns",) if man.cash < crowns else ()
