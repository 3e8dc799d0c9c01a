from typing import Annotated

from arcadia.engine.ranges import Crowns, Few, Modifier, Name, OnOneDie, Percent, Score, Throw, key_of
from arcadia.engine.tables import Band, Figures, Table


class Father(Figures, frozen=True):
    name: Name
    funds: Crowns
    allowance: Crowns
    inheritance: Crowns


class Parentage(Band, frozen=True):
    father: Annotated[str, key_of("birth.fathers")]
    #: A noble's son takes his from his father's title.
    level: Score = 0


class Estate(Band, frozen=True):
    name: Name
    fathers: tuple[Parentage, ...]
    #: What follows the father’s name in words: “a wealthy” gentleman.
    calling: str = ""
    noble: bool = False


class Sonship(Band, frozen=True):
    name: Name
    purse_percent: Percent
    levels: Modifier
    orphan_on: OnOneDie = 0


class Birth(Table, frozen=True):
    ability_dice: Throw
    military_ability_dice: Throw
    noble_orphan_levels: Few
    classes: tuple[Estate, ...]
    births: tuple[Sonship, ...]
    fathers: dict[str, Father]
