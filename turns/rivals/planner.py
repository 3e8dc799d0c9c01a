"""One man's month: he takes stock, every topic bids for his weeks and crowns, and he lives as well as will pay."""

from collections.abc import Iterable
from typing import NamedTuple

from arcadia.engine.dice import Dice
from arcadia.engine.store import no_queries
from characters import hooks
from characters.ambition import Ambition, Rung, all_ambitions
from characters.models import Character
from characters.month import WEEKS, Month
from characters.order import Order
from characters.rival import Rival
from characters.sheet import Sheet
from society.rivals.evenings import Evening, Evenings
from turns.rivals.living import Living, keep_company, live_up_to_it
from turns.rivals.means import take_stock
from turns.rules import sheets
from turns.rules.duties import owed


class Reason(NamedTuple):
    #: Where it is on the sheet: `affairs.0`, `week2.0` or `support`.
    path: str
    label: str
    why: str


class Plan(NamedTuple):
    aim: Ambition
    rung: Rung
    sheet: Sheet
    reasons: list[Reason]


def plan_month(known: Month, man: Character, aim: str, evenings: Iterable[Evening] = ()) -> Plan:
    """A whole sheet toward the ambition with that key, from the month as he knows it, which is left as it was.

    `evenings` are those posted in the diary. The same month and aim always give the same plan.
    """
    month = Month(known.date, known.world, known.tables, Dice(aim, known.date.iso))
    month.state(Evenings).post(evenings)
    rival = Rival(month, man, all_ambitions()[aim])
    with no_queries():
        sheet, living = planned(rival)
        written: list[tuple[str, Order]] = [(f"affairs.{at}", each) for at, each in enumerate(sheet.affairs)]
        written += [(f"week{week}.0", each[0]) for week, each in zip(WEEKS, sheet.weeks, strict=True) if each]
        whys = {id(order): why for order, why in rival.reasons}
        reasons = [Reason(path, order.label, whys.get(id(order), "")) for path, order in written]
    reasons += [Reason("support", living.name, living.why)] * bool(living.why)
    return Plan(rival.ambition, rival.rung, sheet, reasons)


def fill_in(rival: Rival) -> Sheet:
    return planned(rival)[0]


def planned(rival: Rival) -> tuple[Sheet, Living]:
    try:
        take_stock(rival)
        hooks.plan.call(rival)
        duties = owed(rival.month, rival.man)
        weeks = rival.choose_weeks(len(WEEKS) - len(duties), duties) if rival.man.in_paris else {}
        keep_company(rival, weeks)
        living = live_up_to_it(rival, weeks)
    finally:
        rival.stop_supposing()
    rival.reasons += [(wish.alternatives[0], wish.why) for wish in weeks.values()]
    sheet: Sheet = sheets.whole_sheet()(
        support=living.support,
        affairs=tuple(rival.affairs),
        answers=rival.answers,
        **{f"week{week}": wish.alternatives for week, wish in weeks.items()},
        **rival.parts,
        policy=sheets.whole_policy()(**rival.policy),
    )
    return sheet, living
