from arcadia.engine.ranges import Crowns, Needed, Positive, StatusPoints
from arcadia.engine.tables import Table


class Academy(Table, frozen=True):
    cost_of_research: Crowns
    weeks_for_thesis: Positive
    accepted_on: Needed
    most_further_weeks: Positive
    status: StatusPoints
    theses_per_title_attempt: Positive
