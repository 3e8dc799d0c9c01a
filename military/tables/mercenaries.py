from arcadia.engine.tables import Figures, Table
from characters.tables.army import Modifiers
from military.models.war import Mission


class Employment(Figures, frozen=True):
    #: Follows “The company”.
    name: str
    rolls: tuple[int, ...]
    away: bool = True
    fights: bool = False
    treason: bool = False


class Mercenaries(Table, frozen=True):
    minimum_endurance: int
    minimum_expertise: int
    subaltern_minimum_ability: int
    npc_major_ability_bonus: int
    mission: Mission
    places: dict[str, int]
    modifiers: dict[str, Modifiers]
    #: The major may choose the first.
    employments: dict[str, Employment]
