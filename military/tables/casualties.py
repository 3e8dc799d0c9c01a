from typing import Literal

from arcadia.engine.tables import Band, Table


class Wound(Band, frozen=True):
    outcome: Literal["horse-killed", "wounded", "infected", "maimed", "captured"]


class Casualties(Table, frozen=True):
    #: On 1d6, when a natural 12 meets a death target of 12 or more.
    stray_shot_kills_on: int
    wounded_endurance_percent: int
    maimed_strength: int
    maimed_expertise: int
    maimed_constitution: int
    dicing: tuple[Wound, ...]
