from arcadia.engine.tables import Table


class Service(Table, frozen=True):
    practice_gain: float
    practice_from: int
    practice_up_to: int
    study_cost: int
    study_weeks: int
    study_gain: float
    study_below_ability: int
    weeks: dict[str, int]
