from arcadia.engine.ranges import Many, Name, Rate
from arcadia.engine.tables import Figures, Table


class Temperament(Figures, frozen=True):
    name: Name
    #: What `arcadia balance` counts him as.
    career: Name
    #: The keys of his ambitions. He pursues the first that is open to him and that he has not achieved.
    ambitions: tuple[str, ...]
    #: How much he cares for each, where 100 is ordinary.
    pursuits: dict[str, Many]


class Rivals(Table, frozen=True):
    reserve_per_level: Rate
    temperaments: dict[str, Temperament]

    def of(self, temperament: str) -> Temperament:
        return self.temperaments.get(temperament) or next(iter(self.temperaments.values()))
