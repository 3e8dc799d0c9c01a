from arcadia.engine.tables import Band, Figures, Table


class Father(Figures, frozen=True):
    name: str
    funds: int
    allowance: int
    inheritance: int


class Parentage(Band, frozen=True):
    father: str
    #: A noble's son takes his from his father's title.
    level: int = 0


class Estate(Band, frozen=True):
    name: str
    fathers: tuple[Parentage, ...]
    #: What follows the father’s name in words: “a wealthy” gentleman.
    calling: str = ""
    noble: bool = False


class Sonship(Band, frozen=True):
    name: str
    purse_percent: int
    levels: int
    orphan_on: int = 0


class Birth(Table, frozen=True):
    ability_dice: str
    military_ability_dice: str
    noble_orphan_levels: int
    classes: tuple[Estate, ...]
    births: tuple[Sonship, ...]
    fathers: dict[str, Father]
