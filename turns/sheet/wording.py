"""A sheet in words, for a player to compare with another."""

from collections.abc import Iterator
from typing import Any, NamedTuple

from arcadia.engine.events import listed
from arcadia.engine.orders import Form, Option, in_words, options
from characters.month import Month
from characters.order import Order, When
from characters.tables.status import Status
from turns.rules import sheets
from turns.rules.sheets import Draft
from turns.sheet.parsing import as_group, as_list, as_text, form_of, holds_orders

AS_NEEDED = "Whatever my level needs"
HEADINGS = {"support": "Way of living", "special": "A word to the GM", "answers": "Answers"}
#: Each condition as the end of a sentence; of one that is true or false, the words for each.
CONDITIONS = {
    "has_mistress": {"yes": "I have a lady", "no": "I have no lady"},
    "in_regiment": {"yes": "I am in a regiment", "no": "I am in no regiment"},
    "in_club": {"yes": "I have a club", "no": "I have no club"},
    "holds_office": {"yes": "I hold an office", "no": "I hold no office"},
    "application_accepted": {"yes": "an application was accepted", "no": "no application was accepted"},
    "won_duel": {"yes": "I have won a duel", "no": "I have won no duel"},
    "lady_is_free": {"yes": "she is free", "no": "she is another’s"},
}
THRESHOLDS = {
    "cash_at_least": "I have {} crowns",
    "sp_at_least": "I stand at {} SP or more",
    "end_percent_at_least": "I have {}% of my endurance",
    "week_succeeded": "week {} succeeded",
    "week_failed": "week {} failed",
    "is_there": "{} is there",
}


class Difference(NamedTuple):
    what: str
    saved: str
    other: str


def differences(saved: Draft, other: Draft, month: Month, questions: dict[str, str]) -> list[Difference]:
    """`questions` are the petitions put to him, in words, by key."""
    found = []
    for option in options(sheets.whole_sheet()):
        one, two = (dict(_lines(option, each.get(option.name), month, questions)) for each in (saved, other))
        found += [Difference(what, one.get(what, ""), two.get(what, "")) for what in one | two]
    return [each for each in found if each.saved != each.other]


def only_if(when: Draft, month: Month) -> str:
    given = {each.name: choice_in_words(each, as_text(when.get(each.name)), month) for each in options(When)}
    words = [
        CONDITIONS.get(name, {}).get(value) or THRESHOLDS.get(name, "{}").format(value)
        for name, value in given.items()
        if value
    ]
    return f"Only if {listed(words)}" if words else "Only if…"


def in_brief(order: Order, month: Month) -> str:
    """Its label, with whatever it names, ticks or counts."""
    named = []
    for option in options(type(order)):
        if (value := getattr(order, option.name)) == option.default or option.many:
            continue
        if option.kind == "pick":
            named.append(choice_in_words(option, as_text(value), month).partition(" (")[0])
        elif option.kind in ("flag", "number"):
            named.append(option.label.lower() if value is True else f"{option.label.lower()} {value}")
    return f"{order.label}: {', '.join(named)}" if named else order.label


def choice_in_words(option: Option, key: str, month: Month) -> str:
    among = option.pick.among(month) if option.pick else {}
    return option.pick.label(among[key]) if option.pick and key in among else in_words(key) if option.pick else key


def _lines(option: Option, given: Any, month: Month, questions: dict[str, str]) -> Iterator[tuple[str, str]]:
    """One part of the sheet, as headings and their words."""
    if option.name == "support":
        level = month.tables[Status].support.get(as_text(given or option.default))
        yield HEADINGS["support"], level.name.capitalize() if level else AS_NEEDED
    elif option.name == "answers":
        yield from ((questions[key], as_text(each)) for key, each in as_group(given).items() if key in questions)
    elif option.kind == "group" and not option.many:
        heading = getattr(option.forms[0], "label", option.label)
        yield from ((f"{heading}: {label}", words) for label, words in _options(option.forms[0], given, month))
    elif given:
        yield HEADINGS.get(option.name) or option.label.replace("Week", "Week "), _option(option, given, month)


def _options(form: type[Form], given: Any, month: Month) -> Iterator[tuple[str, str]]:
    for option in options(form):
        if option.name in as_group(given) and When not in option.forms:
            yield option.label[0].lower() + option.label[1:], _option(option, given[option.name], month)


def _option(option: Option, given: Any, month: Month) -> str:
    if not option.many:
        return _value(option, given, month)
    between = ", or else " if option.name.startswith("week") else "; " if option.forms else ", "
    return between.join(_value(option, each, month) for each in as_list(given)) or "none"


def _value(option: Option, given: Any, month: Month) -> str:
    if option.kind != "group":
        return choice_in_words(option, as_text(given), month)
    if (form := form_of(option, as_group(given))) is None:
        return "An unknown order"
    details = [f"{label}: {words}" for label, words in _options(form, given, month)]
    if when := as_group(as_group(given).get("when")):
        details.append(only_if(when, month).replace("Only", "only", 1))
    if not holds_orders(option):
        return ", ".join(details)
    return getattr(form, "label", "") + (f" ({', '.join(details)})" if details else "")
