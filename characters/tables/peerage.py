from arcadia.engine.tables import Figures, Table


class Title(Figures, frozen=True):
    name: str
    minimum_level: int
    new_level: int
    status: int
    pension: int


class Peerage(Table, frozen=True):
    #: From the lowest to the highest.
    titles: dict[str, Title]
