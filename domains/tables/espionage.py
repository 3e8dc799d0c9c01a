from arcadia.engine.ranges import Name
from arcadia.engine.tables import Band, Figures, Table


class Estimate(Band, frozen=True):
    name: Name


class Factor(Figures, frozen=True):
    name: Name
    #: How a figure of it is written; `#` stands for the figure.
    measure: str
    estimates: tuple[Estimate, ...]


class Espionage(Table, frozen=True):
    factors: dict[str, Factor]
