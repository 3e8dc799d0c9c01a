from typing import Annotated, Literal

from arcadia.engine.calendar import Moon
from arcadia.engine.ranges import (
    Crowns,
    FavourLevel,
    Modifier,
    Months,
    Name,
    OnTwoDice,
    Positive,
    Rate,
    Share,
    StatusPoints,
    Throw,
    between,
    key_of,
    length,
)
from arcadia.engine.tables import Figures, Table

LONGEST_WORDS = 300
#: The entries of a guest list that name neither a man nor a regiment.
GUEST_CLASSES = ("anyone", "officers", *map(str, range(2, 21)))

ContestKey = Literal["", "fencing", "race", "wrestling", "drinking", "shooting", "dancing", "voted", "judged"]
Words = Annotated[str, length(0, LONGEST_WORDS)]


class Prize(Figures, frozen=True):
    """Any of the GM's effects."""

    crowns: Annotated[int, between(-1_000_000, 1_000_000)] = 0
    status: StatusPoints = 0
    favour: FavourLevel = 0
    #: The key of a character, against whom he has cause.
    cause: Annotated[str, length(0, 200)] = ""
    illness: bool = False
    #: At the frontier: so many months, or in disgrace until he is mentioned or promoted.
    posting: Months = 0
    disgrace: bool = False
    #: For the gazette, with `{name}` for those who have the prize.
    story: Words = ""


class Prizes(Figures, frozen=True, kw_only=True):
    all: Prize | None = None
    first: Prize | None = None
    second: Prize | None = None
    third: Prize | None = None

    @property
    def places(self) -> tuple[Prize | None, ...]:
        return self.first, self.second, self.third


class Programme(Prizes, frozen=True):
    """An occasion with no year: one of the calendar's, or one that the GM has saved."""

    name: Name
    host: Name
    place: Name
    words: Words = ""
    #: In which it returns each year; 0 if it waits to be staged.
    month: Annotated[int, between(0, 12)] = 0
    week: Annotated[int, between(1, 4)] = 1
    guests: tuple[Annotated[str, key_of("army.regiments", also=GUEST_CLASSES)], ...] = ("anyone",)
    fee: Crowns = 0
    fee_per_level: Rate = 0
    contest: ContestKey = ""

    @property
    def month_name(self) -> str:
        return Moon(self.month).name.title() if self.month else ""


class Occasions(Table, frozen=True):
    months_ahead: Annotated[int, between(1, 12)]
    fewest_competitors: Annotated[int, between(2, 20)]
    usual_field: Annotated[int, between(2, 20)]
    competitors_a_point: Positive
    most_status: StatusPoints
    stake_per_level: Rate
    kept_from_pool_percent: Share
    hits_to_win: Annotated[int, between(1, 9)]
    legs: Annotated[int, between(1, 9)]
    leg: Throw
    cavalry_bonus: Modifier
    falls_on: OnTwoDice
    fall: Throw
    feat: Throw
    ability_a_point: Positive
    calendar: dict[str, Programme]
    saved: dict[str, Programme]
