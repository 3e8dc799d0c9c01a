from functools import cached_property
from typing import Annotated, Literal

from msgspec import Meta

from arcadia.engine.tables import Band, Figures, Table
from society.spelling import Spellings


class Terms(Figures, frozen=True):
    minimum_level: int = 1
    status: int = 0
    pay: int = 0
    #: The least that he needs, in his best weapon.
    expertise: float = 0


class Eminence(Figures, frozen=True):
    """Any one of these, or higher, opens a civil office. A brevet does not count."""

    rank: str = ""
    title: str = ""
    church: str = ""


class Kind(Figures, frozen=True):
    name: str
    #: When its term ends and applications are heard; 1 is January.
    month: Annotated[int, Meta(ge=1, le=12)]
    #: Who appoints: another office, a rank, `king`, `crown-prince` or `cardinal`.
    patron: str
    die: int
    terms: Terms = Terms()
    favours: tuple[int, ...] = ()
    #: There is one such office for each of these.
    per: Literal["", "regiment", "brigade", "division", "army", "province", "chair", "school"] = ""
    unlimited: bool = False

    #: A military office needs one of these very ranks, real or brevet.
    ranks: tuple[str, ...] = ()
    regiment: str = ""
    open_to: Eminence | None = None
    #: The one position in the church that may hold it.
    only: str = ""

    by_ability: bool = False
    brigade_status: bool = False
    cavalry_patron: str = ""
    #: The rank of general whose aide this is.
    serves: str = ""
    #: The rank whose terms in the same regiment stand for its own.
    terms_of: str = ""
    #: It may be held beside another office.
    additional: bool = False
    chaplaincy: bool = False
    governor: bool = False
    minister: bool = False
    december_title: bool = False

    @property
    def military(self) -> bool:
        return bool(self.ranks)


class School(Figures, frozen=True):
    key: str
    name: str
    terms: Terms


class Ability(Band, frozen=True):
    modifier: int


class Offices(Table, frozen=True):
    applications_per_month: int
    levels_per_modifier: Annotated[int, Meta(ge=1)]
    current_holder: int
    npc_ability: Annotated[int, Meta(ge=1)]
    ability: tuple[Ability, ...]
    schools: tuple[School, ...]
    units: dict[str, dict[str, str]]
    kinds: dict[str, Kind]

    @cached_property
    def spelt(self) -> Spellings[Kind]:
        return Spellings(self.kinds)

    @cached_property
    def from_the_king_down(self) -> list[str]:
        """Every office comes after the one that appoints to it."""

        def depth(key: str) -> int:
            chain = []
            while key in self.kinds and key not in chain:
                chain.append(key)
                key = self.kinds[key].patron
            return len(chain)

        return sorted(self.kinds, key=lambda key: (depth(key), -self.kinds[key].terms.status))
