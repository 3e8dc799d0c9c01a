"""Whole months for a player to take or change. They come from what he knows, and nothing else."""

from collections.abc import Iterator
from itertools import islice
from typing import NamedTuple

import msgspec

from characters.models import Whereabouts
from characters.month import WEEKS
from characters.orders.money import Borrow
from characters.sheet import Sheet
from characters.tables.rivals import Rivals
from characters.viewing import month_seen_by
from society.orders.occasions import GoToOccasion
from society.rivals.evenings import Evening
from turns.advice import soldiering
from turns.advice.aims import TO_RISE, aims_open_to
from turns.diary.invitations import diary_of
from turns.diary.listings import Diary
from turns.rivals import Plan, Reason, plan_month
from turns.rules import sheets
from turns.rules.sheets import Draft
from turns.sheet.current import CurrentSheet
from turns.sheet.forecast import Forecast, forecast
from turns.sheet.parsing import LISTS
from turns.sheet.petitions import as_received
from turns.sheet.rehearsal import Rehearsal
from turns.sheet.repeating import as_document
from turns.sheet.saving import rehearsal_of
from turns.sheet.tally import Tally, tally_of
from turns.sheet.wording import in_brief

MOST_SUGGESTIONS = 3
PLAYS = 60
#: What a suggestion leaves as he has it.
HIS_OWN = ("answers", "policy", "duel", "special")
#: The thrifty month is planned as if he had only this part of his purse.
THRIFT = 3
#: Of the steps that are no one order.
HEADINGS = {"support": "Living", "front": "In battle", "weeks": "Weeks"}


class Step(NamedTuple):
    when: str
    what: str
    why: str
    chance: float | None = None


class Suggestion(NamedTuple):
    title: str
    steps: list[Step]
    #: As JSON, for his form to send back: he gets the month that he saw.
    document: str
    forecast: Forecast
    warnings: list[str]


class Candidate(NamedTuple):
    title: str
    plan: Plan
    #: Of his sheet with the plan laid over it.
    rehearsal: Rehearsal
    tally: Tally


def suggestions(current: CurrentSheet, aim: str) -> list[Suggestion]:
    return [foretold(current, each) for each in islice(distinct(candidates(current, aim)), MOST_SUGGESTIONS)]


def candidates(current: CurrentSheet, aim: str) -> Iterator[Candidate]:
    """Toward his aim with more of his purse and with less, where that is worth it; then toward other aims."""
    diary = diary_of(current)
    month, man = diary.month, diary.month.living[current.man.key]
    shown = (each for week in diary.weeks() for each in week.evenings if each.host is not man)
    evenings = [Evening(each.host, each.week, each.hosting.as_shown_to(man)) for each in shown]

    def planned(title: str, toward: str, supposed_cash: int) -> Candidate:
        cash, man.cash = man.cash, supposed_cash
        plan, man.cash = plan_month(month, man, toward, evenings), cash
        return rehearsed(current, title, with_his_entries(plan, diary))

    usual = planned("The steady way", aim, man.cash)
    if man.whereabouts == Whereabouts.FRONT:
        in_camp = usual.rehearsal.month.diary(usual.rehearsal.man).in_camp
        ways = soldiering.in_camp(usual.plan, month, man) if in_camp else soldiering.in_battle(usual.plan)
        yield from (rehearsed(current, title, plan) for title, plan in ways)
        return
    # The planner always keeps something back, unless it is told that he has that much more.
    bold = planned("Keeping nothing back", aim, man.cash + man.social_level * month.tables[Rivals].reserve_per_level)
    thrifty = planned("Sparing your purse", aim, man.cash // THRIFT)
    borrows = any(isinstance(each, Borrow) for each in thrifty.plan.sheet.affairs)
    worthy = [usual]
    worthy += [bold] * (bold.tally.next_level > usual.tally.next_level and not bold.tally.short)
    worthy += [thrifty] * (
        not borrows and thrifty.tally.crowns > usual.tally.crowns and thrifty.tally.prospect != "fall"
    )
    yield from sorted(worthy, key=lambda each: -each.tally.next_level)
    others = (
        planned("Your level first" if key == TO_RISE else f"Or toward {name}", key, man.cash)
        for key, name in aims_open_to(month, man).items()
        if key != aim
    )
    yield from sorted(others, key=lambda each: -each.tally.next_level)


def with_his_entries(plan: Plan, diary: Diary) -> Plan:
    """A week for which he has written a poem stays as it is."""
    for week in WEEKS:
        if isinstance(own := diary.own_choice(week), GoToOccasion) and own.entry:
            kept = Reason(f"week{week}.0", own.label, "You have written an entry for it.")
            reasons = [*(each for each in plan.reasons if each.path != kept.path), kept]
            plan = plan._replace(sheet=msgspec.structs.replace(plan.sheet, **{f"week{week}": (own,)}), reasons=reasons)
    return plan


def rehearsed(current: CurrentSheet, title: str, plan: Plan) -> Candidate:
    draft = laid_over(current.draft(), written(plan.sheet))
    rehearsal = rehearsal_of(current.viewpoint.campaign, current.man.key, draft).walk()
    return Candidate(title, plan, rehearsal, tally_of(rehearsal))


def distinct(among: Iterator[Candidate]) -> Iterator[Candidate]:
    """Two that would read alike, but for the order of their weeks, are one."""
    seen = []
    for each in among:
        steps = (step(each.rehearsal, reason) for reason in each.plan.reasons if reason.path != "support")
        if (gist := (sorted(one.what for one in steps), each.tally.next_level)) not in seen:
            seen.append(gist)
            yield each


def written(sheet: Sheet) -> Draft:
    draft = msgspec.json.decode(sheets.dumps(sheet), type=Draft)
    return {"support": sheet.support} | {name: each for name, each in draft.items() if name not in HIS_OWN}


def laid_over(own: Draft, suggested: Draft) -> Draft:
    return {name: each for name, each in own.items() if name not in LISTS} | suggested


def foretold(current: CurrentSheet, candidate: Candidate) -> Suggestion:
    title, plan, rehearsal, tally = candidate
    month, parsed = month_seen_by(current.viewpoint.campaign, current.man.key), rehearsal.parsed
    odds = forecast(month, current.man.key, parsed.sheet, PLAYS, as_received(current.post.received))
    steps = [step(rehearsal, reason) for reason in plan.reasons]
    steps += [Step(f"Week {week}", duty.label, "You owe it.") for week, duty in rehearsal.taken.items() if duty.duty]
    steps.sort(key=lambda each: (each.when in HEADINGS.values(), each.when))
    return Suggestion(title, steps, as_document(written(plan.sheet)), odds, tally.warnings)


def step(rehearsal: Rehearsal, reason: Reason) -> Step:
    place, order = reason.path.partition(".")[0], rehearsal.parsed.orders.get(reason.path)
    if order is None:
        return Step(HEADINGS.get(place, ""), reason.label.capitalize(), reason.why)
    when = "First" if place == "affairs" else place.replace("week", "Week ")
    return Step(when, in_brief(order, rehearsal.month), reason.why, rehearsal.verdicts[reason.path].preview.chance)
