from collections.abc import Iterator

from characters import hooks
from characters.foresight import foreseen
from characters.models import Character
from characters.month import Month
from characters.order import Due, Duty, Refusal
from domains.models import Deed, Holding, Post
from domains.orders.actions import Estate, Government
from domains.orders.commands import Command
from domains.rules import deeds
from domains.rules.annual import holidays_expected
from domains.rules.diplomacy import review_treaties
from domains.rules.holdings import holding_of
from domains.rules.lords import lords_act
from domains.rules.provinces import extend_map
from domains.rules.raids import fight_raids
from domains.tables.actions import Actions
from society.rules.conditions import conditions_hold, unmet


@hooks.duties.join
def duties(month: Month, man: Character) -> Iterator[Duty]:
    government: Government | None = getattr(month.sheets.get(man.key), Government.key, None)
    order = government.ruler if government else None
    if order and conditions_hold(month, man, order) and not order.refusal(month, man):
        yield Duty(month.tables[Actions].weeks, Estate())


def commands_due(month: Month) -> Iterator[Due]:
    if not month.switches.holdings:
        return
    deeds.forget_old_deeds(month)
    review_treaties(month)
    for man in [man for key, man in month.living.items() if key in month.sheets]:
        government = Government.of(month, man)
        if holding := month.world.first(Holding, ruler=man):
            mark_absence(month, man, holding)
            if government.holidays is not None:
                as_expected = government.holidays == holidays_expected(month, holding)
                holding.holidays = None if as_expected else government.holidays
        for order in government.commands():
            yield Due(man, order, unmet(month, man, order) or neglected(month, man, order))


@foreseen(holding_of, orders=commands_due)
def govern(month: Month) -> None:
    if not month.switches.holdings:
        return
    extend_map(month)
    for due in commands_due(month):
        due.take(month)
    if month.switches.npc_lords:
        lords_act(month)
    fight_raids(month)


def mark_absence(month: Month, man: Character, holding: Holding) -> None:
    if not man.in_paris:
        latest = deeds.this_season(month, holding).get(Post.RULER)
        if latest is None or latest.action != Deed.ABSENCE:
            deeds.record(deeds.Agent(month, holding, Post.RULER), Deed.ABSENCE)


def neglected(month: Month, man: Character, order: Command) -> Refusal:
    if order.by == Post.RULER and month.diary(man).duties.get(Estate.duty, 0) < month.tables[Actions].weeks:
        return order.refusal(month, man) or "A ruler’s own action takes a week at his estate, and you gave it none."
    return None
