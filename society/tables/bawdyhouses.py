from arcadia.engine.tables import Table


class Bawdyhouses(Table, frozen=True):
    cost_per_level: int
    escapes_footpads_on: int
    stolen_percent: int
    most_stolen: int
