from arcadia.engine.ranges import Count, Months, Name, Positive, Rate, StatusPoints
from arcadia.engine.tables import Figures, Table


class Support(Figures, frozen=True):
    name: Name
    cost_per_level: Rate
    status: StatusPoints


class Status(Table, frozen=True):
    status_per_level_to_rise: Positive
    status_lost_per_month_alone: Count
    months_absent_before_leaving: Months
    #: From the plainest to the grandest.
    support: dict[str, Support]
