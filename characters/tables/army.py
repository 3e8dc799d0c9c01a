"""The army list. It is here, below the rules of service, because clubs and offices ask about a man's regiment too."""

from arcadia.engine.tables import Figures, Table

#: The keys of the two corps that are not regiments of the line. A mercenary's `regiment` is the second.
FRONTIER, MERCENARIES = "frontier", "mercenaries"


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
    mercenaries: Regiment

    def corps(self, key: str) -> Regiment | None:
        """A regiment of the line, the frontier regiments or the mercenary company."""
        return self.regiments.get(key) or {FRONTIER: self.frontier, MERCENARIES: self.mercenaries}.get(key)

    def terms(self, regiment: str, rank: str) -> Terms | None:
        if rank in self.general_staff:
            return self.general_staff[rank]
        corps = self.corps(regiment)
        return corps.ranks.get(rank) if corps else None
