from typing import Annotated

from arcadia.engine.ranges import Count, Modifier, Name, Positive, Sous, Term, between
from arcadia.engine.tables import Band, Figures, Table


class Rating(Band, frozen=True):
    name: Name
    cost: Sous
    modifier: Modifier


class Terms(Figures, frozen=True):
    name: Name
    least_relationship: Annotated[int, between(-100, 100)]


class Outcomes(Figures, frozen=True):
    success: Modifier
    with_a_raise: Modifier
    critical_failure: Modifier = 0


class Diplomacy(Table, frozen=True):
    greatest_relationship: Positive
    ratings: tuple[Rating, ...]
    courting: Outcomes
    agitation_cost: Sous
    agitation: Outcomes
    relationship_lost_if_found_out: Count
    popularity_cost_per_population: Sous
    popularity: Outcomes
    treaty_months: Term
    trade_bonus: Modifier
    ally_sends_one_in: Positive
    treaties: dict[str, Terms]
