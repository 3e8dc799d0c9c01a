"""Computer players fill in ordinary sheets, from what a player could see."""

from collections import defaultdict

from arcadia.engine.calendar import Date
from arcadia.engine.dice import Dice, derive
from arcadia.engine.secrecy import Knowledge
from arcadia.engine.store import no_queries
from arcadia.engine.tables import Tables
from characters.month import Month
from characters.rival import Rival
from characters.sheet import Sheet
from society.orders.outings import INVITATIONS
from society.rivals.evenings import Evenings, evenings_on
from turns.rivals.planner import fill_in
from turns.rivals.replies import Asked, answered
from turns.rules import sheets


def rivals_sheets(date: Date, knowledge: Knowledge, tables: Tables, seed: str) -> dict[str, Sheet]:
    """Their whims come from a seed of their own, which tells them nothing of the month's dice.

    The greatest writes first, and posts his evenings for those below him to read.
    """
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
                    month.state(Evenings).post(evenings_on(sheet, man))
        for key, asked in petitions_among(month, written).items():
            with knowledge.with_secrets_of(month.world, key):
                written[key] = answered(month, month.living[key], written[key], asked)[0]
    return written


def petitions_among(month: Month, written: dict[str, Sheet]) -> dict[str, list[Asked]]:
    """By the rival to whom they are put. An invitation that he read before he wrote his sheet is not put again."""
    asked, precedence = defaultdict(list), {key: place for place, key in enumerate(written)}
    for key, sheet in written.items():
        for petition in sheets.petitions_on(sheet, month, month.living[key]):
            to = petition.to.key
            if (
                to in written
                and to != key
                and not (petition.policy is INVITATIONS and precedence[key] < precedence[to])
            ):
                asked[to].append(Asked.of(month.living[key], petition))
    return asked
