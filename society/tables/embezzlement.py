from typing import Literal

from arcadia.engine.tables import Figures, Table


class Sum(Figures, frozen=True):
    #: Left out where he takes a share of the takings instead.
    amount: int = 0
    caught_on: int = 12
    army_penalty: int = 0


class Trust(Figures, frozen=True):
    """The money in one office's hands."""

    once_a: Literal["campaign", "season", "production"]
    on_exact_roll: Literal["dismissal", "unrest", "trial"]
    on_higher_roll: Literal["court-martial", "unrest", "trial"]
    sums: tuple[Sum, ...]
    offence: str = "embezzlement"
    #: What unrest is called there.
    rising: str = "unrest"


class Embezzling(Table, frozen=True):
    unrest_costs: int
    takings_percent: int
    #: The month of the year in which a campaign's accounts close, from 1 for January.
    campaign_ends_in: int
    offices: dict[str, Trust]
