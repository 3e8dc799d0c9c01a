from arcadia.engine.ranges import Count, MonthOfYear, Months, Needed
from arcadia.engine.tables import Table


class Tax(Table, frozen=True):
    #: The month of the year, from 1 for January.
    due_in: MonthOfYear
    times_pension: Count
    times_church_pay: Count
    gaol_months: Months
    #: By the name of the evader's wealth band.
    guilty_on: dict[str, Needed]
