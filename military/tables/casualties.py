from typing import Annotated, Literal

from arcadia.engine.ranges import OnOneDie, Score, between
from arcadia.engine.tables import Band, Table


class Wound(Band, frozen=True):
    outcome: Literal["horse-killed", "wounded", "infected", "maimed", "captured"]


class Casualties(Table, frozen=True):
    #: On 1d6, when a natural 12 meets a death target of 12 or more.
    stray_shot_kills_on: OnOneDie
    wounded_endurance_percent: Annotated[int, between(1, 100)]
    maimed_strength: Score
    maimed_expertise: Score
    maimed_constitution: Score
    dicing: tuple[Wound, ...]
