from arcadia.engine.ranges import Crowns, Level, Months, StatusPoints
from arcadia.engine.tables import Figures, Table
from characters.tables.references import PositionKey


class Service(Figures, frozen=True):
    lowest_level: Level
    fee: Crowns
    #: For the groom and for the cleric.
    status: StatusPoints
    guest_status: StatusPoints
    highest_level: Level | None = None

    ordered = {"lowest_level": "highest_level"}

    def suits(self, level: int) -> bool:
        return self.lowest_level <= level <= (self.highest_level or level)


class Marriage(Table, frozen=True):
    months_before_proposing: Months
    #: By the cleric's position, from the humblest.
    services: dict[PositionKey, Service]
