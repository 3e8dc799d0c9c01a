from typing import Literal

from arcadia.engine.ranges import Percent, StatusPoints
from arcadia.engine.tables import Table


class Challenges(Table, frozen=True):
    judged_by: Literal["gm", "vote"]
    without_cause_status: StatusPoints
    refusal_percent_of_level: Percent
    refused_status: StatusPoints

    def price_of_refusal(self, social_level: int) -> int:
        """As status points to award: a loss, rounded up."""
        return -social_level * self.refusal_percent_of_level // 100
