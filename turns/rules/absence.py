"""A man with no sheet and no standing orders."""

import msgspec

from characters.events.absence import Arrived, LeftForTheCountry, SentNoOrders
from characters.foresight import for_later_months, foreseen
from characters.models import Character, Whereabouts
from characters.month import Month
from characters.orders.duties import SHIRK
from characters.sheet import Sheet
from characters.tables.status import Status
from turns.rules import sheets
from turns.rules.death import vacate_posts

KEEPING_COMPANY = {"week1": [{"do": "visit", "when": {"has_mistress": True}}, {"do": "bawdyhouse"}]}


@foreseen(lambda month, man: man.key not in month.sheets)
def call_the_roll(month: Month) -> None:
    for man in month.living.values():
        if man.arrived == month.date:
            month.tell(Arrived(man))
        if man.key in month.sheets:
            man.months_absent = 0
        elif man.in_paris:
            month.sheets[man.key] = by_habit(month, man, KEEPING_COMPANY)
            man.months_absent += 1
            month.tell(SentNoOrders(man))
        else:
            # A month at the front or in a cell asks nothing of him, so it does not count against him.
            month.sheets[man.key] = by_habit(month, man, {})


def by_habit(month: Month, man: Character, orders: sheets.Draft) -> Sheet:
    """Whatever he used to do, a man who sends nothing does his duties."""
    habits = msgspec.to_builtins(month.habits.get(man.key, {}))
    return sheets.read(habits | orders | {SHIRK.key: False})


@for_later_months
def send_absentees_to_the_country(month: Month) -> None:
    for man in month.in_paris():
        if man.months_absent >= month.tables[Status].months_absent_before_leaving:
            man.whereabouts = Whereabouts.COUNTRY
            vacate_posts(month, man)
            month.tell(LeftForTheCountry(man))
