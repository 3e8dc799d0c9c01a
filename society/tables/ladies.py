from arcadia.engine.ranges import Count, Many, OnOneDie, Rate, StatusPoints, Term, Throw
from arcadia.engine.tables import Table


class Ladies(Table, frozen=True):
    unattached_per_hundred_men: Many
    fewest_unattached: Count
    level_dice: Throw
    beautiful_on: OnOneDie
    influential_on: OnOneDie
    wealthy_on: OnOneDie
    status: StatusPoints
    status_if_beautiful: StatusPoints
    status_if_wife: StatusPoints
    most_levels_above: Count
    upkeep_per_level: Rate
    gift_per_level_above: Rate
    months_neglected_before_leaving: Term
