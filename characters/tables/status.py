from arcadia.engine.tables import Figures, Table


class Support(Figures, frozen=True):
    name: str
    cost_per_level: int
    status: int


class Status(Table, frozen=True):
    status_per_level_to_rise: int
    status_lost_per_month_alone: int
    months_absent_before_leaving: int
    #: From the plainest to the grandest.
    support: dict[str, Support]
