"""How a man stands with a rival, in words."""

from typing import NamedTuple

from arcadia.engine.calendar import Date
from characters.ambition import ambition_of
from characters.models import Character, Regard
from characters.month import Month
from characters.rules.regard import points_now
from characters.tables.rivals import DEEDS, Rivals


class Remembered(NamedTuple):
    last_in: Date
    what: str
    points: int


class Standing(NamedTuple):
    rival: Character
    temperament: str
    ambition: str
    points: int
    word: str
    tone: str
    #: The latest first.
    deeds: list[Remembered]


def in_a_word(points: int, friendship: int) -> tuple[str, str]:
    if abs(points) >= friendship:
        close = abs(points) >= 2 * friendship
        return (("Friend", "Close friend")[close], "good") if points > 0 else (("Enemy", "Sworn enemy")[close], "bad")
    return ("Well disposed", "") if points > 0 else ("Cool", "warning") if points else ("Stranger", "")


def standing_with(month: Month, rival: Character, man: Character | None) -> Standing:
    table = month.tables[Rivals]
    regard = next((each for each in month.world.where(Regard, rival=rival) if each.man is man), None)
    points = points_now(month, regard) if regard else 0
    deeds = [
        Remembered(Date.parse(date), f"You {DEEDS[key].format(him='him', his='his')}", moved)
        for date, key, moved in reversed(regard.deeds if regard else [])
        if key in DEEDS
    ]
    wants, name = ambition_of(month, rival).name, table.of(rival.temperament).name
    return Standing(rival, name, wants, points, *in_a_word(points, table.friendship), deeds)
