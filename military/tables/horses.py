from arcadia.engine.tables import Table


class Horses(Table, frozen=True):
    price: int
    sells_for: int
    feed: int
    groom: int
    largest_stable: int
    needed_in_cavalry: int
    needed: dict[str, int]
