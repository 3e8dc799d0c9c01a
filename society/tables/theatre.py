from arcadia.engine.tables import Band, Figures, Table


class Seat(Figures, frozen=True):
    price: int
    status: int


class Reception(Band, frozen=True):
    #: For the producer and for the Director. A gain makes it a success, and a loss a failure.
    status: int


class Theatre(Table, frozen=True):
    weeks_to_write: int
    accepted_on: int
    staging_cost: int
    most_extra: int
    extra_per_point: int
    audience_per_point: int
    most_from_audience: int
    sales_per_point: int
    successes_per_title_attempt: int
    pit: Seat
    box: Seat
    receptions: tuple[Reception, ...]
