from typing import Annotated

from msgspec import Meta

from arcadia.engine.tables import Band, Figures, Table

Positive = Annotated[int, Meta(ge=1)]


class Destination(Figures, frozen=True):
    name: str
    months: Positive
    storms_on: int
    pirates_on: int
    least_percent: int
    most_percent: int


class Peril(Figures, frozen=True):
    """The targets of those aboard. Only Marines are mentioned or promoted."""

    death: int
    treasure: int
    mention: int | None = None
    promotion: int | None = None


class Mishap(Band, frozen=True):
    """A row of dicing with death. Its name follows “was”."""

    name: str
    halves_endurance: bool = False
    illness: bool = False
    strength_lost: int = 0
    expertise_lost: int = 0
    constitution_lost: int = 0
    ransom: int = 0
    fatal: bool = False


class Expeditions(Table, frozen=True):
    share: Positive
    most_sponsored: int
    capital_to_sail: int
    profit_step: Positive
    profit_left_by_pirates_percent: int
    months_between_title_attempts: int
    escort_regiment: str
    treasure_dice: Positive
    treasure_per_pip: int
    destinations: dict[str, Destination]
    storms: Peril
    pirates: Peril
    dicing_with_death: tuple[Mishap, ...]
    ships: Annotated[tuple[str, ...], Meta(min_length=1)]
