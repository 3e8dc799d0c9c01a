from typing import Annotated

from arcadia.engine.ranges import Few, Many, Positive, Score, between
from arcadia.engine.tables import Figures, Table
from characters.tables.army import Modifiers
from characters.tables.references import RankKey
from military.models.war import Mission


class Employment(Figures, frozen=True):
    #: Follows “The company”.
    name: str
    rolls: tuple[Annotated[int, between(1, 6)], ...]
    away: bool = True
    fights: bool = False
    treason: bool = False


class Mercenaries(Table, frozen=True):
    minimum_endurance: Many
    minimum_expertise: Score
    subaltern_minimum_ability: Score
    npc_major_ability_bonus: Few
    mission: Mission
    places: dict[RankKey, Positive]
    modifiers: dict[RankKey, Modifiers]
    #: The major may choose the first.
    employments: dict[str, Employment]
