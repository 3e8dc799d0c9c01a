from arcadia.engine.tables import Table


class Ladies(Table, frozen=True):
    unattached_per_hundred_men: int
    fewest_unattached: int
    level_dice: str
    beautiful_on: int
    influential_on: int
    wealthy_on: int
    status: int
    status_if_beautiful: int
    status_if_wife: int
    most_levels_above: int
    upkeep_per_level: int
    gift_per_level_above: int
    months_neglected_before_leaving: int
