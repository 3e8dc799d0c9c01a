from arcadia.engine.tables import Table


class Lottery(Table, frozen=True):
    price: int
    most_a_month: int
    held_by_npcs: int
    prize_percent: int
    director_percent: int
    status: int
