from typing import Annotated

from arcadia.engine.ranges import (
    Crowns,
    Filled,
    Months,
    Name,
    Needed,
    OnTwoDice,
    Percent,
    Positive,
    Price,
    Rate,
    Score,
    Share,
    ShortName,
    Term,
    between,
)
from arcadia.engine.tables import Band, Figures, Table
from characters.tables.references import RegimentKey


class Destination(Figures, frozen=True):
    name: Name
    months: Term
    storms_on: OnTwoDice
    pirates_on: OnTwoDice
    least_percent: Percent
    most_percent: Percent

    ordered = {"least_percent": "most_percent"}


class Peril(Figures, frozen=True):
    """The targets of those aboard. Only Marines are mentioned or promoted."""

    death: Needed
    treasure: Needed
    mention: Needed | None = None
    promotion: Needed | None = None


class Mishap(Band, frozen=True):
    """A row of dicing with death. Its name follows “was”."""

    name: str
    halves_endurance: bool = False
    illness: bool = False
    strength_lost: Score = 0
    expertise_lost: Score = 0
    constitution_lost: Score = 0
    ransom: Crowns = 0
    fatal: bool = False


class Expeditions(Table, frozen=True):
    share: Price
    most_sponsored: Crowns
    capital_to_sail: Crowns
    profit_step: Positive
    profit_left_by_pirates_percent: Share
    months_between_title_attempts: Months
    escort_regiment: RegimentKey
    treasure_dice: Annotated[int, between(1, 20)]
    treasure_per_pip: Rate
    destinations: dict[str, Destination]
    storms: Peril
    pirates: Peril
    dicing_with_death: tuple[Mishap, ...]
    ships: Annotated[tuple[ShortName, ...], Filled]

    ordered = {"share": "most_sponsored"}
