from typing import Annotated

from arcadia.engine.ranges import Count, Few, Name, Needed, Positive, Sous, between, length
from arcadia.engine.tables import Figures, Table


class Kind(Figures, frozen=True):
    """Its cost and combat value are those of one file of men."""

    name: Name
    cost: Sous
    combat_value: Positive


class Troops(Table, frozen=True):
    men_per_unit: Positive
    men_per_file: Positive
    extra_cost: Sous
    extra_combat_value: Count
    extra_support: Count
    dearest: Sous
    animals: Name
    #: The names of the levels of experience, from level 1.
    experience: Annotated[tuple[Name, ...], length(5, 9)]
    hired_at: Annotated[int, between(1, 5)]
    training_cost_per_level: Sous
    levies_train_to: Annotated[int, between(1, 5)]
    others_train_to: Annotated[int, between(1, 5)]
    raids_won_per_level: Positive
    outfit_cost: Sous
    most_outfits: Few
    captain_cost: Sous
    best_leadership: Few
    serves_on: Needed
    wounds_recovered: Count
    attributes_per_levy_unit: Positive
    levy_combat_value: Positive
    troops: dict[str, Kind]
