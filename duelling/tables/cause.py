from arcadia.engine.ranges import Many, OnTwoDice, Score, StatusPoints, Term
from arcadia.engine.tables import Table


class Cause(Table, frozen=True):
    months: Term
    presumptuous_levels: Score
    crowd: Many
    apology_status: StatusPoints
    apology_accepted_on: OnTwoDice
