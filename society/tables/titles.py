from arcadia.engine.tables import Table


class Titles(Table, frozen=True):
    """How titles are won. The titles themselves are the peerage's."""

    die: int
    #: When ministers and governors are considered; 1 is January.
    honours_month: int
    #: The natural roll on which a clergyman is given estates, and what they bring each month.
    estates_on: int
    estates_status: int
    estates_crowns: int
