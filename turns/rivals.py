"""Computer players fill in ordinary sheets, from what a player could see."""

from arcadia.engine.calendar import Date
from arcadia.engine.dice import Dice, derive
from arcadia.engine.secrecy import Knowledge
from arcadia.engine.store import no_queries
from arcadia.engine.tables import Tables
from characters import hooks
from characters.month import WEEKS, Month
from characters.rival import Rival
from characters.sheet import Sheet
from turns.rules import sheets
from turns.rules.duties import owed


def rivals_sheets(date: Date, knowledge: Knowledge, tables: Tables, seed: str) -> dict[str, Sheet]:
    """Their whims come from a seed of their own, which tells them nothing of the month's dice."""
    whims = derive(seed, "rivals")
    month = Month(date, knowledge.world(), tables, Dice(whims, whims))
    written = {}
    with no_queries():
        for man in month.living.values():
            if man.temperament:
                with knowledge.with_secrets_of(month.world, man.key):
                    sheet = fill_in(rival := Rival(month, man))
                if not rival.silent:
                    written[man.key] = sheet
    return written


def fill_in(rival: Rival) -> Sheet:
    hooks.plan.call(rival)
    weeks = rival.weeks(free=len(WEEKS) - len(owed(rival.month, rival.man)))
    sheet: Sheet = sheets.whole_sheet()(
        support="as-needed",
        affairs=tuple(rival.affairs),
        answers=rival.answers,
        **{f"week{week}": alternatives for week, alternatives in weeks.items()},
        **rival.parts,
        policy=sheets.whole_policy()(**rival.policy),
    )
    return sheet
