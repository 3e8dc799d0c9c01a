"""The sections of the sheet, each drawn when the rehearsal reaches it."""

from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass, field
from functools import cache, partial
from typing import Any

from django.utils.safestring import SafeString

from arcadia.campaigns.models import Campaign
from arcadia.engine.orders import Option, options
from characters.month import WEEKS
from characters.order import Preview
from characters.rules.status import support_line
from characters.sheet import MOST_ALTERNATIVES
from characters.tables.status import Status
from turns.rules import sheets
from turns.rules.outlook import chosen_support
from turns.sheet.form import menus
from turns.sheet.form.chapters import Chapter
from turns.sheet.form.fields import Pen, as_group, as_list
from turns.sheet.form.markup import NOTHING, Choice, fold, hidden, joined, select, tag
from turns.sheet.rehearsal import Rehearsal

FREE_WEEK = "Nothing planned"


@dataclass
class Sections:
    affairs: SafeString = NOTHING
    weeks: list[SafeString] = field(default_factory=list)
    closed_activities: SafeString = NOTHING
    chapters: list[Chapter] = field(default_factory=list)
    support: SafeString = NOTHING
    #: Seldom changed, and so drawn only if the page has not kept it.
    policy: Callable[[], SafeString] = SafeString
    special: SafeString = NOTHING


@cache
def _sheet_options() -> dict[str, Option]:
    return {option.name: option for option in options(sheets.whole_sheet())}


def draw(rehearsal: Rehearsal, campaign: Campaign) -> Sections:
    """This walks the rehearsal."""
    pen, sections, draft = Pen(rehearsal, f"{campaign.get_absolute_url()}rules/"), Sections(), rehearsal.parsed.draft
    affairs: dict[int, SafeString] = {}
    chapters: dict[str, Chapter] = {}
    for moment in rehearsal.moments():
        name, _, place = moment.partition(".")
        if name == "affairs" and place:
            affairs[int(place)] = _affair(pen, int(place))
        elif name == "affairs":
            count = len(as_list(draft.get(name)))
            sections.affairs = _affairs(pen, [affairs.get(at) or _affair(pen, at) for at in range(count)])
        elif place:
            chapters[name].draw_order(place)
        elif part := sheets.parts().get(name):
            if draft.get(name) or part.concerns(rehearsal.month, rehearsal.man):
                chapters[name] = Chapter(pen, part, campaign)
        elif rehearsal.has_weeks or any(draft.get(f"week{week}") for week in WEEKS):
            menu = pen.menu(_sheet_options()[name])
            sections.weeks.append(_week(pen, name, menu))
            if not sections.closed_activities:
                sections.closed_activities = pen.closed(menu, "Pastimes that are not open to you", "weeks")
    sections.chapters = list(chapters.values())
    sections.support = _support(pen)
    sections.policy = partial(_policy, pen)
    special = pen.input(_sheet_options()["special"], draft.get("special"), "special", aria_label="A word to the GM")
    sections.special = pen.framed("special", special)
    return sections


def _affair(pen: Pen, at: int) -> SafeString:
    given = as_group(pen.rehearsal.parsed.draft["affairs"][at])
    return pen.listed_order(_sheet_options()["affairs"], given, "affairs", at)


def _affairs(pen: Pen, affairs: list[SafeString]) -> SafeString:
    option = _sheet_options()["affairs"]
    menu = pen.menu(option)
    return joined(
        [
            tag("ol", *affairs, id="items-affairs", class_="items") if affairs else NOTHING,
            pen.adder(option, "affairs", len(affairs), menu),
            pen.closed(menu, "Affairs that are not open to you", "affairs"),
        ]
    )


def _week(pen: Pen, name: str, menu: menus.Menu) -> SafeString:
    rehearsal, week = pen.rehearsal, pen.rehearsal.month.week
    note = ""
    if not rehearsal.has_weeks:
        note = f"This week will lapse: you will be {rehearsal.man.get_whereabouts_display()}."
    elif taken := rehearsal.taken.get(week):
        note = f"This week goes to: {getattr(taken, 'label', 'another claim on your time')}."
    alternatives = _alternatives(pen, name, menu)
    taken_note = tag("p", note, class_="verdict notice") if note else NOTHING
    return tag(
        "div", *alternatives, taken_note, id=f"at-{name}", class_="order week", role="group", aria_label=f"Week {week}"
    )


def _alternatives(pen: Pen, name: str, menu: menus.Menu) -> Iterator[SafeString]:
    option, week = _sheet_options()[name], pen.rehearsal.month.week
    given = [as_group(each) for each in as_list(pen.rehearsal.parsed.draft.get(name))]
    # A later alternative is for when things have not gone as planned, so it may be any order.
    closed = [Choice(each.key(), each.label, menus.CLOSED) for orders in menu.closed.values() for each in orders]
    whole = menus.Menu([*menu.choices, *closed], {})
    for at, each in enumerate(given or [{}]):
        more = NOTHING
        if at + 1 == len(given) < MOST_ALTERNATIVES:
            more = _otherwise(name, at + 1, f"Week {week}, choice {at + 2}", whole.choices)
        label, blank = (f"Otherwise, in week {week}", "Nothing") if at else (f"Week {week}", FREE_WEEK)
        yield pen.choice_of_order(option, each, f"{name}.{at}", whole if at else menu, label, blank, more)


def _otherwise(name: str, at: int, label: str, choices: Iterable[Choice]) -> SafeString:
    naming: dict[str, Any] = {"name": f"{name}.{at}.do", "id": f"add-{name}", "aria_label": label, "data_adds": True}
    chooser = select([Choice("", "If that cannot be done…"), *choices], "", **naming)
    add = tag("button", "Add", name="act", value="save", class_="small")
    return fold("Otherwise…", tag("div", chooser, add, class_="item"), id=f"{name}.{at}")


def _policy(pen: Pen) -> SafeString:
    policies, given = sheets.whole_policy(), as_group(pen.rehearsal.parsed.draft.get("policy"))
    switches = pen.rehearsal.month.switches
    played = {key for key, policy in sheets.policies().items() if not policy.switch or getattr(switches, policy.switch)}
    return joined(drawn for key, drawn in pen.fields(policies, given, "policy").items() if key in played)


def _support(pen: Pen) -> SafeString:
    month, man, chosen = pen.rehearsal.month, pen.rehearsal.man, pen.rehearsal.parsed.sheet.support
    if not man.in_paris:
        return hidden("support", chosen)
    lines = {key: support_line(man, each) for key, each in month.tables[Status].support.items()}
    choices = [
        Choice(key, menus.with_terms(each.reason, Preview(each.crowns, each.status))) for key, each in lines.items()
    ]
    chooser = select([Choice("as-needed", "Whatever my level needs"), *choices], chosen, **pen.naming(None, "support"))
    line = support_line(man, chosen_support(month, man))
    note = "The cheapest that gains you a level, or else keeps it. As things stand: "
    needed = note + menus.with_terms(line.reason.lower(), Preview(line.crowns, line.status)) + ". "
    words = needed if chosen == "as-needed" else "Paid at the end of the month. "
    about = tag("p", words, pen.rule_link("status"), class_="helptext")
    return tag(
        "div",
        pen.framed("support", tag("label", "Way of living", for_="support"), chooser),
        about,
        id="living",
        class_="order week",
    )
