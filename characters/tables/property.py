from arcadia.engine.tables import Figures, Table


class Residence(Figures, frozen=True):
    name: str
    minimum_level: int
    price: int
    upkeep: int
    status: int
    guests: int


class Property(Table, frozen=True):
    resale_percent: int
    months_unpaid_before_sale: int
    residences: dict[str, Residence]
