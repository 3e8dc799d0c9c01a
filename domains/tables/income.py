from arcadia.engine.tables import Table


class Income(Table, frozen=True):
    revenue_per_level: int
    sous_per_revenue: int
    difficulty_dice: int
    challenge_dice_for_levy: int
    revenue_from_check: int
    revenue_lost_per_unit_over: int
    prestige_upkeep: int
    annual_month: int
    percent_per_point: int
    base_per_level: int
    base_per_major_industry: int
    base_per_minor_industry: int
    prospers_on: int
    declines_on: int
    holidays_expected: int
    holidays_per_saint: int
    percent_per_holiday: int
    loyalty_per_holiday_short: int
    months_of_revolt: int
