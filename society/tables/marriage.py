from arcadia.engine.tables import Figures, Table


class Service(Figures, frozen=True):
    lowest_level: int
    fee: int
    #: For the groom and for the cleric.
    status: int
    guest_status: int
    highest_level: int | None = None

    def suits(self, level: int) -> bool:
        return self.lowest_level <= level <= (self.highest_level or level)


class Marriage(Table, frozen=True):
    months_before_proposing: int
    #: By the cleric's position, from the humblest.
    services: dict[str, Service]
