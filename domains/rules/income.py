from arcadia.engine.dice import Modifier
from characters.models import Character
from characters.month import Month
from domains.events.income import (
    AccountsRendered,
    AnnualIncome,
    Forfeited,
    HolidaysStinted,
    Melted,
    PrestigeLost,
    Revolt,
    RevoltEnded,
    Yielded,
)
from domains.models import Fortification, Holding, Settlement
from domains.rules.diplomacy import TRADE, partners
from domains.rules.faith import lasts, patrons
from domains.rules.holdings import levels, pass_to_a_lord, settlements, shift_loyalty, within
from domains.rules.improvements import stronghold
from domains.rules.traits import Pool
from domains.rules.treasury import ACCOUNTS, Accounts, Books, percent_up, receive, spend
from domains.rules.troops import support_used, tend_troops
from domains.tables.diplomacy import Diplomacy
from domains.tables.faith import Faith
from domains.tables.holdings import Holdings
from domains.tables.improvements import Improvements
from domains.tables.income import Income


def collect_revenue(month: Month) -> None:
    if not month.switches.holdings:
        return
    year_ends = month.date.month == month.tables[Income].annual_month
    for holding in sorted(month.world.all(Holding), key=lambda holding: holding.key):
        if not (holding.ruler or (month.switches.npc_lords and month.world.where(Settlement, holding=holding))):
            continue
        heed_the_people(month, holding)
        if holding.ruler:
            gather(month, holding, holding.ruler)
        if year_ends:
            close_year(month, holding)
        if holding.ruler:
            keep_prestige_items(month, holding)
            render_accounts(month, holding, holding.ruler)
    tend_troops(month)


def over_strength(month: Month, holding: Holding) -> int:
    """The Revenue that each settlement loses to troops beyond the holding's support."""
    over = max(support_used(month, holding) - levels(month, holding), 0)
    return over * month.tables[Income].revenue_lost_per_unit_over


def revenue_of(month: Month, settlement: Settlement, luck: int = 0) -> int:
    """In sous."""
    table, holding = month.tables[Income], settlement.holding
    if holding.in_revolt_since is not None:
        return 0
    revenue = max(settlement.level * table.revenue_per_level + luck - over_strength(month, holding), 0)
    blessing = month.tables[Faith].bounty_multiplier if lasts(month, holding.bounty_until) else 1
    return revenue * blessing * table.sous_per_revenue


def usual_revenue(month: Month, holding: Holding) -> int:
    return sum(revenue_of(month, each) for each in month.world.where(Settlement, holding=holding))


def gather(month: Month, holding: Holding, ruler: Character) -> None:
    if holding.in_revolt_since is not None:
        return
    table, gathered = month.tables[Income], 0
    for settlement in settlements(month, holding):
        challenge = table.challenge_dice_for_levy * settlement.levy_raised
        pool = Pool.of(settlement.level, settlement.order)
        hits, misses = pool.roll(month, ruler, "Revenue", table.difficulty_dice, challenge)
        luck = ((hits > misses) - (hits < misses)) * table.revenue_from_check
        gathered += (sous := revenue_of(month, settlement, luck))
        receive(month, holding, sous, f"Revenue of {settlement}")
        month.tell(Yielded(ruler, settlement.name, sous, hits, misses, over_strength(month, holding)))
    make_good_plunder(month, holding, gathered)


def make_good_plunder(month: Month, holding: Holding, revenue: int) -> None:
    lost = min(holding.plundered, revenue)
    holding.plundered -= lost
    spend(month, holding, lost, "Revenue lost to raiders")


def keep_prestige_items(month: Month, holding: Holding) -> None:
    each = month.tables[Income].prestige_upkeep
    while holding.prestige_items * each > holding.treasury:
        holding.prestige_items -= 1
        month.tell(PrestigeLost(holding.master, holding))
    spend(month, holding, holding.prestige_items * each, "Upkeep of prestige items")


def render_accounts(month: Month, holding: Holding, ruler: Character) -> None:
    items = month.notes(Books).items[holding.key]
    month.exhibit(ACCOUNTS, holding.key, Accounts(items, holding.treasury), [ruler])
    received, paid = sum(max(item.sous, 0) for item in items), sum(max(-item.sous, 0) for item in items)
    month.tell(AccountsRendered(ruler, holding, received, paid, holding.treasury))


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


def heed_the_people(month: Month, holding: Holding) -> None:
    """A revolt begins, ends, or has lasted long enough to unseat him."""
    since, patience = holding.in_revolt_since, month.tables[Income].months_of_revolt
    if holding.loyalty > -month.tables[Holdings].greatest_rating:
        if since is not None:
            holding.in_revolt_since = None
            month.tell(RevoltEnded(holding.master, holding))
    elif since is None:
        holding.in_revolt_since = month.date
        month.tell(Revolt(holding.master, holding, month.date + patience))
    elif month.date - since >= patience:
        unseated = holding.master
        pass_to_a_lord(month, holding)
        holding.loyalty, holding.in_revolt_since = 0, None
        month.tell(Forfeited(unseated, holding, holding.lord))
