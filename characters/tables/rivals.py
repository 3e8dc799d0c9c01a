from arcadia.engine.ranges import Many, Name, Rate
from arcadia.engine.tables import Figures, Table


class Temperament(Figures, frozen=True):
    name: Name
    #: How much he cares for each, where 100 is ordinary.
    pursuits: dict[str, Many]


class Rivals(Table, frozen=True):
    reserve_per_level: Rate
    temperaments: dict[str, Temperament]
