from arcadia.engine.tables import Table


class Faith(Table, frozen=True):
    #: The Faith die at each step, from a new holding's.
    dice: tuple[int, ...]
    half_steps_per_shrine: int
    half_steps_per_temple: int
    population_per_shrine: int
    population_per_temple: int
    loyalty_lost_by_removal: int
    miracle_cost_per_population: int
    bounty_months: int
    bounty_multiplier: int
    concord_loyalty: int
    bulwark_bonus: int
    saints: dict[str, str]
