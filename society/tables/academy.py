from arcadia.engine.tables import Table


class Academy(Table, frozen=True):
    cost_of_research: int
    weeks_for_thesis: int
    accepted_on: int
    most_further_weeks: int
    status: int
    theses_per_title_attempt: int
