from typing import Annotated

from arcadia.engine.ranges import Few, Filled, Months, Name, Positive, Sides, Sous
from arcadia.engine.tables import Table


class Faith(Table, frozen=True):
    #: The Faith die at each step, from a new holding's.
    dice: Annotated[tuple[Sides, ...], Filled]
    half_steps_per_shrine: Few
    half_steps_per_temple: Few
    population_per_shrine: Positive
    population_per_temple: Positive
    loyalty_lost_by_removal: Few
    miracle_cost_per_population: Sous
    bounty_months: Months
    bounty_multiplier: Few
    concord_loyalty: Few
    bulwark_bonus: Few
    saints: dict[str, Name]
