"""The army list. It is here, below the rules of service, because clubs and offices ask about a man's regiment too."""

from arcadia.engine.tables import Figures, Table


class Terms(Figures, frozen=True):
    minimum_level: int
    pay: int
    status: int
    #: A rank with no price cannot be bought.
    price: int = 0


class Modifiers(Figures, frozen=True):
    """To the targets of the four rolls after a battle."""

    death: int = 0
    mention: int = 0
    promotion: int = 0
    plunder: int = 0


class Brigade(Figures, frozen=True):
    name: str
    status: int


class Regiment(Figures, frozen=True):
    name: str
    brigade: str
    weapon: str
    modifiers: Modifiers
    ranks: dict[str, Terms]
    cavalry: bool = False
    friends: tuple[str, ...] = ()
    enemies: tuple[str, ...] = ()
    #: The colonel's die at each social level, from a private's minimum upward. The last stands for all above it.
    application: tuple[int, ...] = ()

    def __str__(self) -> str:
        return self.name


class Army(Table, frozen=True):
    brigades: dict[str, Brigade]
    general_staff: dict[str, Terms]
    regiments: dict[str, Regiment]
    frontier: Regiment

    def terms(self, regiment: str, rank: str) -> Terms | None:
        if rank in self.general_staff:
            return self.general_staff[rank]
        return self.regiments[regiment].ranks.get(rank) if regiment in self.regiments else None
