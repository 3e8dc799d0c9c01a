from arcadia.engine.ranges import Crowns, MonthOfYear, Needed, OnOneDie, StatusPoints
from arcadia.engine.tables import Table


class Titles(Table, frozen=True):
    """How titles are won. The titles themselves are the peerage's."""

    die: Needed
    #: When ministers and governors are considered; 1 is January.
    honours_month: MonthOfYear
    #: The natural roll on which a clergyman is given estates, and what they bring each month.
    estates_on: OnOneDie
    estates_status: StatusPoints
    estates_crowns: Crowns
