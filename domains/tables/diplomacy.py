from arcadia.engine.tables import Band, Figures, Table


class Rating(Band, frozen=True):
    name: str
    cost: int
    modifier: int


class Terms(Figures, frozen=True):
    name: str
    least_relationship: int


class Outcomes(Figures, frozen=True):
    success: int
    with_a_raise: int
    critical_failure: int = 0


class Diplomacy(Table, frozen=True):
    greatest_relationship: int
    ratings: tuple[Rating, ...]
    courting: Outcomes
    agitation_cost: int
    agitation: Outcomes
    relationship_lost_if_found_out: int
    popularity_cost_per_population: int
    popularity: Outcomes
    treaty_months: int
    trade_bonus: int
    ally_sends_one_in: int
    treaties: dict[str, Terms]
