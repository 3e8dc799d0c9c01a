from arcadia.engine.ranges import Count, Crowns, Level, Name, Share, StatusPoints, Term
from arcadia.engine.tables import Figures, Table


class Residence(Figures, frozen=True):
    name: Name
    minimum_level: Level
    price: Crowns
    upkeep: Crowns
    status: StatusPoints
    guests: Count


class Property(Table, frozen=True):
    resale_percent: Share
    months_unpaid_before_sale: Term
    residences: dict[str, Residence]
