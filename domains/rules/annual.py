"""What December brings a holding: the Annual Income roll, its holidays, and the repair of its ice."""

from arcadia.engine.dice import Modifier
from characters.month import Month
from domains.events.income import AnnualIncome, HolidaysStinted, Melted
from domains.models import Fortification, Holding
from domains.rules.diplomacy import TRADE, partners
from domains.rules.faith import patrons
from domains.rules.fortifications import stronghold
from domains.rules.holdings import levels, shift_loyalty, within
from domains.rules.revolts import heed_the_people
from domains.rules.treasury import percent_up, receive, spend
from domains.tables.diplomacy import Diplomacy
from domains.tables.holdings import Holdings
from domains.tables.improvements import Improvements
from domains.tables.income import Income


def annual_base(month: Month, holding: Holding) -> int:
    table = month.tables[Income]
    return (
        levels(month, holding) * table.base_per_level
        + holding.major_industries * table.base_per_major_industry
        + holding.minor_industries * table.base_per_minor_industry
    )


def annual_modifiers(month: Month, holding: Holding) -> list[Modifier]:
    bonus = month.tables[Diplomacy].trade_bonus
    trade = [(f"trade with {partner}", bonus) for partner in partners(month, holding, TRADE)]
    return [("Prosperity", holding.prosperity), ("the year’s government", holding.income_modifier), *trade]


def holidays_expected(month: Month, holding: Holding) -> int:
    table = month.tables[Income]
    return table.holidays_expected + len(patrons(month, holding)) * table.holidays_per_saint


def holidays_given(month: Month, holding: Holding) -> int:
    return holidays_expected(month, holding) if holding.holidays is None else holding.holidays


def close_year(month: Month, holding: Holding) -> None:
    if holding.in_revolt_since is None:
        keep_holidays(month, holding, roll_annual_income(month, holding))
        heed_the_people(month, holding)
    holding.income_modifier = 0
    repair_ice(month, holding)


def roll_annual_income(month: Month, holding: Holding) -> int:
    table, base = month.tables[Income], annual_base(month, holding)
    modifiers = annual_modifiers(month, holding)
    total = month.roll("2d6", holding.ruler or holding, "Annual Income", modifiers, secret=True).total
    percent = max(total, 0) * table.percent_per_point
    receive(month, holding, sous := base * percent // 100, "Annual Income")
    turn = (total >= table.prospers_on) - (total <= table.declines_on)
    holding.prosperity = within(holding.prosperity + turn, month.tables[Holdings].greatest_rating)
    month.tell(AnnualIncome(holding.master, holding, sous, percent, base, holding.prosperity))
    return sous


def keep_holidays(month: Month, holding: Holding, annual_income: int) -> None:
    table, given = month.tables[Income], holidays_given(month, holding)
    spend(month, holding, percent_up(annual_income, min(given * table.percent_per_holiday, 100)), "Holidays")
    if (short := holidays_expected(month, holding) - given) > 0:
        shift_loyalty(month, holding, -short * table.loyalty_per_holiday_short)
        month.tell(HolidaysStinted(holding.master, holding, short, holding.loyalty))


def repair_ice(month: Month, holding: Holding) -> None:
    for built in sorted(month.world.where(Fortification, holding=holding), key=lambda built: built.key):
        if built.of_ice and (fort := stronghold(month, built)):
            upkeep = percent_up(fort.cost, month.tables[Improvements].ice.upkeep_percent)
            if upkeep <= holding.treasury:
                spend(month, holding, upkeep, f"Repairs to the {fort.name.lower()}")
            else:
                month.world.remove(built)
                month.tell(Melted(holding.master, holding, fort.name.lower(), upkeep))
