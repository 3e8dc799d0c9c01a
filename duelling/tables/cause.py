from arcadia.engine.tables import Table


class Cause(Table, frozen=True):
    months: int
    presumptuous_levels: int
    crowd: int
    apology_status: int
    apology_accepted_on: int
