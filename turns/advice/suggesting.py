"""Whole months for a player to take or change. They come from what he knows, and nothing else."""

from collections.abc import Iterator
from itertools import islice
from typing import NamedTuple

import msgspec

from characters.month import Month
from characters.order import Order
from characters.sheet import Sheet
from characters.viewing import month_seen_by
from society.rivals.evenings import Evening
from turns.advice.aims import TO_RISE, aims_open_to
from turns.diary.invitations import diary_of
from turns.rivals import Plan, plan_month
from turns.rules import sheets
from turns.rules.sheets import Draft
from turns.sheet.current import CurrentSheet
from turns.sheet.forecast import Forecast, forecast
from turns.sheet.parsing import LISTS, parse_sheet
from turns.sheet.petitions import as_received
from turns.sheet.repeating import as_document
from turns.sheet.saving import rehearsal_of
from turns.sheet.tally import tally_of
from turns.sheet.wording import in_brief

MOST_SUGGESTIONS = 3
PLAYS = 60
#: What a suggestion leaves as he has it.
HIS_OWN = ("answers", "policy", "duel", "special")
#: The thrifty month is planned as if he had only this part of his purse.
THRIFT = 3


class Step(NamedTuple):
    when: str
    what: str
    why: str


class Suggestion(NamedTuple):
    title: str
    steps: list[Step]
    #: As JSON, for his form to send back: he gets the month that he saw.
    document: str
    forecast: Forecast
    warnings: list[str]


def suggestions(current: CurrentSheet, aim: str) -> list[Suggestion]:
    return [judged(current, title, plan) for title, plan in islice(distinct(plans(current, aim)), MOST_SUGGESTIONS)]


def known(current: CurrentSheet) -> Month:
    return month_seen_by(current.viewpoint.campaign, current.man.key)


def plans(current: CurrentSheet, aim: str) -> Iterator[tuple[str, Plan]]:
    """His aim with all his means, and with few; then other aims, in case those come to the same."""
    diary = diary_of(current)
    month, man = diary.month, diary.month.living[current.man.key]
    shown = (each for week in diary.weeks() for each in week.evenings if each.host is not man)
    evenings = [Evening(each.host, each.week, each.hosting.as_shown_to(man)) for each in shown]
    yield "With all your means", plan_month(month, man, aim, evenings)
    cash, man.cash = man.cash, man.cash // THRIFT
    thrifty, man.cash = plan_month(month, man, aim, evenings), cash
    if not any(each.key() == "borrow" for each in thrifty.sheet.affairs):
        yield "Sparing your purse", thrifty
    for key, name in aims_open_to(month, man).items():
        if key != aim:
            title = "Your level first" if key == TO_RISE else f"Or toward {name}"
            yield title, plan_month(month, man, key, evenings)


def distinct(titled: Iterator[tuple[str, Plan]]) -> Iterator[tuple[str, Plan]]:
    """Two that differ only in how he lives, or in the order of their weeks, are one."""
    seen = []
    for title, plan in titled:
        if (gist := (set(plan.sheet.affairs), sorted(map(repr, plan.sheet.weeks)))) not in seen:
            seen.append(gist)
            yield title, plan


def written(sheet: Sheet) -> Draft:
    draft = msgspec.json.decode(sheets.dumps(sheet), type=Draft)
    return {"support": sheet.support} | {name: each for name, each in draft.items() if name not in HIS_OWN}


def laid_over(own: Draft, suggested: Draft) -> Draft:
    return {name: each for name, each in own.items() if name not in LISTS} | suggested


def judged(current: CurrentSheet, title: str, plan: Plan) -> Suggestion:
    suggested, key, month = written(plan.sheet), current.man.key, known(current)
    draft = laid_over(current.draft(), suggested)
    parsed = parse_sheet(draft)
    foretold = forecast(month, key, parsed.sheet, PLAYS, as_received(current.post.received))
    rehearsal = rehearsal_of(current.viewpoint.campaign, key, draft).walk()
    steps = [step(month, path, parsed.orders.get(path), label, why) for path, label, why in plan.reasons]
    steps += [Step(f"Week {week}", duty.label, "You owe it.") for week, duty in rehearsal.taken.items() if duty.duty]
    steps.sort(key=lambda each: (each.when == "Living", each.when))
    return Suggestion(title, steps, as_document(suggested), foretold, tally_of(rehearsal).warnings)


def step(month: Month, path: str, order: Order | None, label: str, why: str) -> Step:
    place = path.partition(".")[0]
    when = {"affairs": "First", "support": "Living"}.get(place) or place.replace("week", "Week ")
    return Step(when, in_brief(order, month) if order else label.capitalize(), why)
