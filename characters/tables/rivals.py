from arcadia.engine.tables import Figures, Table


class Temperament(Figures, frozen=True):
    name: str
    #: How much he cares for each, where 100 is ordinary.
    pursuits: dict[str, int]


class Rivals(Table, frozen=True):
    reserve_per_level: int
    temperaments: dict[str, Temperament]
