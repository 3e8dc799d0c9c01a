from arcadia.engine.tables import Figures, Table


class Kind(Figures, frozen=True):
    """Its cost and combat value are those of one file of men."""

    name: str
    cost: int
    combat_value: int


class Troops(Table, frozen=True):
    men_per_unit: int
    men_per_file: int
    extra_cost: int
    extra_combat_value: int
    extra_support: int
    dearest: int
    animals: str
    #: The names of the levels of experience, from level 1.
    experience: tuple[str, ...]
    hired_at: int
    training_cost_per_level: int
    levies_train_to: int
    others_train_to: int
    raids_won_per_level: int
    outfit_cost: int
    most_outfits: int
    captain_cost: int
    best_leadership: int
    serves_on: int
    wounds_recovered: int
    attributes_per_levy_unit: int
    levy_combat_value: int
    troops: dict[str, Kind]
