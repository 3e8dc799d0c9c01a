"""Computer players fill in ordinary sheets, from what a player could see."""

from collections.abc import Iterable

from arcadia.engine.calendar import Date
from arcadia.engine.dice import Dice, derive
from arcadia.engine.secrecy import Knowledge
from arcadia.engine.store import no_queries
from arcadia.engine.tables import Tables
from characters.month import Month
from characters.rival import Rival
from characters.sheet import Sheet
from society.rivals.evenings import Evenings, evenings_on
from turns.rivals.planner import fill_in


def rivals_sheets(
    date: Date, knowledge: Knowledge, tables: Tables, seed: str, only: Iterable[str] | None = None
) -> dict[str, Sheet]:
    """Their whims come from a seed of their own, which tells them nothing of the month's dice.

    The greatest writes first, and posts his evenings for those below him to read.
    """
    whims = derive(seed, "rivals")
    month = Month(date, knowledge.world(), tables, Dice(whims, whims))
    wanted = set(month.living if only is None else only)
    written = {}
    with no_queries():
        for man in month.living.values():
            if man.temperament and man.key in wanted:
                with knowledge.with_secrets_of(month.world, man.key):
                    sheet = fill_in(rival := Rival(month, man))
                if not rival.silent:
                    written[man.key] = sheet
                    month.state(Evenings).post(evenings_on(sheet, man))
    return written
