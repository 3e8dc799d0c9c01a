from arcadia.engine.ranges import Count, Crowns, Few, MonthOfYear, Needed, Rate, Share, Term
from arcadia.engine.tables import Table


class Income(Table, frozen=True):
    revenue_per_level: Count
    sous_per_revenue: Rate
    difficulty_dice: Few
    challenge_dice_for_levy: Few
    revenue_from_check: Count
    revenue_lost_per_unit_over: Count
    prestige_upkeep: Crowns
    annual_month: MonthOfYear
    percent_per_point: Share
    base_per_level: Crowns
    base_per_major_industry: Crowns
    base_per_minor_industry: Crowns
    prospers_on: Needed
    declines_on: Needed
    holidays_expected: Few
    holidays_per_saint: Few
    percent_per_holiday: Share
    loyalty_per_holiday_short: Few
    months_of_revolt: Term
