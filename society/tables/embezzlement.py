from functools import cached_property
from typing import Literal

from arcadia.engine.ranges import Count, Crowns, Few, MonthOfYear, Name, OnTwoDice, Share
from arcadia.engine.tables import Figures, Table
from characters.tables.references import OffenceKey, OfficeKey


class Sum(Figures, frozen=True):
    #: Left out where he takes a share of the takings instead.
    amount: Crowns = 0
    caught_on: OnTwoDice = 12
    army_penalty: Few = 0


class Trust(Figures, frozen=True):
    """The money in one office's hands."""

    once_a: Literal["campaign", "season", "production"]
    on_exact_roll: Literal["dismissal", "unrest", "trial"]
    on_higher_roll: Literal["court-martial", "unrest", "trial"]
    sums: tuple[Sum, ...]
    offence: OffenceKey = "embezzlement"
    #: What unrest is called there.
    rising: Name = "unrest"
    #: Other offices that can reach the same money, on the same terms.
    shared_with: tuple[OfficeKey, ...] = ()


class Embezzling(Table, frozen=True):
    unrest_costs: Count
    takings_percent: Share
    #: The month of the year in which a campaign's accounts close, from 1 for January.
    campaign_ends_in: MonthOfYear
    offices: dict[OfficeKey, Trust]

    @cached_property
    def trusts(self) -> dict[str, Trust]:
        """By every office that can embezzle."""
        return {kind: trust for key, trust in self.offices.items() for kind in (key, *trust.shared_with)}
