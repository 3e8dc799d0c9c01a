from arcadia.engine.tables import Table


class Tax(Table, frozen=True):
    #: The month of the year, from 1 for January.
    due_in: int
    times_pension: int
    times_church_pay: int
    gaol_months: int
    #: By the name of the evader's wealth band.
    guilty_on: dict[str, int]
