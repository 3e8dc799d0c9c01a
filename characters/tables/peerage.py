from arcadia.engine.ranges import Crowns, Level, Name, StatusPoints
from arcadia.engine.tables import Figures, Table


class Title(Figures, frozen=True):
    name: Name
    minimum_level: Level
    new_level: Level
    status: StatusPoints
    pension: Crowns


class Peerage(Table, frozen=True):
    #: From the lowest to the highest.
    titles: dict[str, Title]
