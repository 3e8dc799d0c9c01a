from characters.foresight import unforeseen
from characters.models import Character
from characters.month import Month
from domains.events.income import AccountsRendered, PrestigeLost, Yielded
from domains.models import Holding, Settlement
from domains.rules.annual import close_year
from domains.rules.faith import lasts
from domains.rules.holdings import holding_of, levels, settlements
from domains.rules.revolts import heed_the_people
from domains.rules.traits import Pool
from domains.rules.treasury import ACCOUNTS, Accounts, Books, receive, spend
from domains.rules.troops import support_used, tend_troops
from domains.tables.faith import Faith
from domains.tables.income import Income


@unforeseen(holding_of)
def collect_revenue(month: Month) -> None:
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
    items = month.state(Books).items[holding.key]
    month.exhibit(ACCOUNTS, holding.key, Accounts(items, holding.treasury), [ruler])
    received, paid = sum(max(item.sous, 0) for item in items), sum(max(-item.sous, 0) for item in items)
    month.tell(AccountsRendered(ruler, holding, received, paid, holding.treasury))
