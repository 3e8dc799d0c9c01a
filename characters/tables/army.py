"""The army list. It is here, below the rules of service, because clubs and offices ask about a man's regiment too."""

from typing import Annotated

from arcadia.engine.ranges import Crowns, Level, Modifier, Name, Needed, StatusPoints, one_of
from arcadia.engine.tables import Figures, Table
from characters.tables.references import BrigadeKey, RankKey, RegimentKey, WeaponName

#: The keys of the two corps that are not regiments of the line. A mercenary's `regiment` is the second.
FRONTIER, MERCENARIES = "frontier", "mercenaries"


class Terms(Figures, frozen=True):
    minimum_level: Level
    pay: Crowns
    status: StatusPoints
    #: A rank with no price cannot be bought.
    price: Crowns = 0


class Modifiers(Figures, frozen=True):
    """To the targets of the four rolls after a battle."""

    death: Modifier = 0
    mention: Modifier = 0
    promotion: Modifier = 0
    plunder: Modifier = 0


class Brigade(Figures, frozen=True):
    name: Name
    status: StatusPoints


class Regiment(Figures, frozen=True):
    name: Name
    brigade: BrigadeKey
    weapon: WeaponName
    modifiers: Modifiers
    ranks: dict[RankKey, Terms]
    cavalry: bool = False
    friends: tuple[RegimentKey, ...] = ()
    enemies: tuple[RegimentKey, ...] = ()
    #: The colonel's die at each social level, from a private's minimum upward. The last stands for all above it.
    application: tuple[Needed, ...] = ()

    def __str__(self) -> str:
        return self.name


class Corps(Regiment, frozen=True):
    """One that is not of the line, and so belongs to none of its brigades."""

    brigade: Annotated[str, one_of(FRONTIER, "")]


class Army(Table, frozen=True):
    brigades: dict[str, Brigade]
    general_staff: dict[RankKey, Terms]
    regiments: dict[str, Regiment]
    frontier: Corps
    mercenaries: Corps

    def corps(self, key: str) -> Regiment | None:
        """A regiment of the line, the frontier regiments or the mercenary company."""
        return self.regiments.get(key) or {FRONTIER: self.frontier, MERCENARIES: self.mercenaries}.get(key)

    def terms(self, regiment: str, rank: str) -> Terms | None:
        if rank in self.general_staff:
            return self.general_staff[rank]
        corps = self.corps(regiment)
        return corps.ranks.get(rank) if corps else None
