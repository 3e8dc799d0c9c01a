from arcadia.engine.tables import Table


class Holdings(Table, frozen=True):
    price: int
    titled_price_percent: int
    minimum_level: int
    sous_per_crown: int
    starting_treasury: int
    starting_settlements: tuple[int, ...]
    starting_officials: tuple[str, ...]
    #: The names of the levels of settlement, from level 1.
    levels: tuple[str, ...]
    attributes_over_level: int
    population_per_level: int
    #: Loyalty and Prosperity run from minus this to this.
    greatest_rating: int
    levels_per_status: int
    status_per_prestige_item: int
