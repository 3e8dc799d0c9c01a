from arcadia.engine.ranges import Count, Crowns, Needed, Positive, Price, Rate, StatusPoints
from arcadia.engine.tables import Band, Figures, Table


class Seat(Figures, frozen=True):
    price: Rate
    status: StatusPoints


class Reception(Band, frozen=True):
    #: For the producer and for the Director. A gain makes it a success, and a loss a failure.
    status: StatusPoints


class Theatre(Table, frozen=True):
    weeks_to_write: Positive
    accepted_on: Needed
    staging_cost: Crowns
    most_extra: Crowns
    extra_per_point: Price
    audience_per_point: Positive
    most_from_audience: Count
    sales_per_point: Rate
    successes_per_title_attempt: Positive
    pit: Seat
    box: Seat
    receptions: tuple[Reception, ...]
