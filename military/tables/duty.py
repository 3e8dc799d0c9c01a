from arcadia.engine.ranges import Crowns, Halves, Positive, Quarters, Score, WeeksOfMonth
from arcadia.engine.tables import Table
from characters.tables.references import RankKey


class Service(Table, frozen=True):
    practice_gain: Quarters
    practice_from: Score
    practice_up_to: Score
    study_cost: Crowns
    study_weeks: Positive
    study_gain: Halves
    study_below_ability: Score
    weeks: dict[RankKey, WeeksOfMonth]
