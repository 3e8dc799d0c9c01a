from functools import cached_property
from typing import Annotated, Literal

from arcadia.engine.ranges import (
    Count,
    Crowns,
    Expertise,
    Level,
    Modifier,
    MonthOfYear,
    Name,
    Needed,
    Positive,
    StatusPoints,
    between,
    key_of,
)
from arcadia.engine.tables import Band, Figures, Table
from characters.tables.references import RANK_NAMES, RankKey, RankOrNone
from society.spelling import Spellings

PATRONS = {"king": "The King", "crown-prince": "The Crown Prince", "cardinal": "The Cardinal", **RANK_NAMES}


class Terms(Figures, frozen=True):
    minimum_level: Level = 1
    status: StatusPoints = 0
    pay: Crowns = 0
    #: The least that he needs, in his best weapon.
    expertise: Expertise = 0


class Eminence(Figures, frozen=True):
    """Any one of these, or higher, opens a civil office. A brevet does not count."""

    rank: RankOrNone = ""
    title: Annotated[str, key_of("peerage.titles", blank=True)] = ""
    church: Annotated[str, key_of("church.positions", blank=True)] = ""


class Kind(Figures, frozen=True):
    name: Name
    #: When its term ends and applications are heard; 1 is January.
    month: MonthOfYear
    #: Who appoints: another office, a rank, `king`, `crown-prince` or `cardinal`.
    patron: Annotated[str, key_of("offices.kinds", also=PATRONS)]
    die: Needed
    terms: Terms = Terms()
    favours: tuple[Annotated[int, between(1, 9)], ...] = ()
    #: There is one such office for each of these.
    per: Literal["", "regiment", "brigade", "division", "army", "province", "chair", "school"] = ""
    unlimited: bool = False

    #: A military office needs one of these very ranks, real or brevet.
    ranks: tuple[RankKey, ...] = ()
    regiment: Annotated[str, key_of("army.regiments", blank=True)] = ""
    open_to: Eminence | None = None
    #: The one position in the church that may hold it.
    only: Annotated[str, key_of("church.positions", blank=True)] = ""

    by_ability: bool = False
    brigade_status: bool = False
    cavalry_patron: Annotated[str, key_of("offices.kinds", also=PATRONS, blank=True)] = ""
    #: The rank of general whose aide this is.
    serves: RankOrNone = ""
    #: The rank whose terms in the same regiment stand for its own.
    terms_of: RankOrNone = ""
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
    key: Annotated[str, key_of("schools.schools")]
    name: Name
    terms: Terms


class Ability(Band, frozen=True):
    modifier: Modifier


class Offices(Table, frozen=True):
    applications_per_month: Count
    levels_per_modifier: Positive
    current_holder: Modifier
    npc_ability: Level
    ability: tuple[Ability, ...]
    schools: tuple[School, ...]
    units: dict[str, dict[str, Name]]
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
