"""Takes from a draft all that is well formed, and says what is wrong with the rest, field by field."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import cache
from typing import Any, get_type_hints

import msgspec

from arcadia.engine.orders import Form, Option, options
from characters.order import Order
from characters.sheet import Sheet
from turns.rules import sheets
from turns.rules.sheets import Draft

#: A path, such as `week2.0.bets.stake`, and a message for the player.
Fault = tuple[str, str]
LISTS = ("affairs", "week1", "week2", "week3", "week4")


@dataclass(frozen=True)
class ParsedSheet:
    draft: Draft
    sheet: Sheet
    #: Why each thing that the sheet lacks was left out, by its path in the draft.
    problems: dict[str, str]
    #: The sheet's orders, by their paths in the draft.
    orders: dict[str, Order]


def parse_sheet(document: Mapping[str, Any]) -> ParsedSheet:
    """An order is kept or left out whole, so that none is ever carried out without a condition that he set on it."""
    draft = sheets.with_policies_gathered(document)
    draft.pop("late", None)
    whole, problems = sheets.whole_sheet(), {}
    try:
        sheet = msgspec.convert(draft, whole)
    except msgspec.ValidationError:
        problems = dict(faults(whole, draft, ""))
        # A part's options are judged together only once each of them is sound.
        problems |= dict(faults(whole, _sound(draft, problems), ""))
        sheet = msgspec.convert(_sound(draft, problems), whole)
    orders: dict[str, Order] = {}
    for name in LISTS:
        if kept := getattr(sheet, name):
            paths = (f"{name}.{at}" for at in range(len(draft[name])))
            orders.update(zip((path for path in paths if not within(path, problems)), kept, strict=True))
    for key in sheets.parts():
        part = getattr(sheet, key)
        names = {id(getattr(part, name)): name for name in part.__struct_fields__}
        orders.update((f"{key}.{names.get(id(order), at)}", order) for at, order in enumerate(part.orders()))
    return ParsedSheet(draft, sheet, problems, orders)


def as_group(given: Any) -> Draft:
    return given if isinstance(given, dict) else {}


def as_list(given: Any) -> Sequence[Any]:
    return given if isinstance(given, list | tuple) else ()


def as_text(given: Any) -> str:
    return {True: "yes", False: "no"}[given] if isinstance(given, bool) else "" if given is None else str(given)


def within(path: str, problems: Mapping[str, str]) -> bool:
    return any(each == path or each.startswith(f"{path}.") for each in problems)


def _sound(draft: Draft, problems: Mapping[str, str]) -> Draft:
    sound: Draft = {}
    for name, given in draft.items():
        if name in problems:
            continue
        if isinstance(given, list):
            sound[name] = [each for at, each in enumerate(given) if not within(f"{name}.{at}", problems)]
        elif isinstance(given, dict):
            sound[name] = {key: each for key, each in given.items() if not within(f"{name}.{key}", problems)}
        else:
            sound[name] = given
    return sound


@cache
def hints(form: type[Form]) -> dict[str, Any]:
    return get_type_hints(form, include_extras=True)


def holds_orders(option: Option) -> bool:
    return bool(option.forms) and issubclass(option.forms[0], Order)


@cache
def orders_among(forms: Sequence[type[Form]]) -> dict[str, type[Order]]:
    return {form.key(): form for form in forms if issubclass(form, Order)}


def form_of(option: Option, given: Mapping[str, Any]) -> type[Form] | None:
    return orders_among(option.forms).get(str(given.get("do"))) if holds_orders(option) else option.forms[0]


def faults(form: type[Form], given: Mapping[str, Any], prefix: str) -> Iterator[Fault]:
    known = {*form.__struct_fields__, form.__struct_config__.tag_field}
    for name in given:
        if name not in known:
            yield f"{prefix}{name}", f"There is no option “{name}” here."
    for option in options(form):
        path = f"{prefix}{option.name}"
        if option.name not in given:
            if not option.optional:
                inside = [] if option.many else list(_faults_inside(option, {}, path))
                yield from inside or [(path, "Choose one." if option.pick else "Fill this in.")]
        elif error := _error(given[option.name], hints(form)[option.name]):
            yield from list(_faults_inside(option, given[option.name], path)) or [(path, _wanted(option, error))]


def _faults_inside(option: Option, given: Any, path: str) -> Iterator[Fault]:
    if option.kind != "group":
        return
    if not option.many:
        yield from _faults_of_group(option, given, path)
    elif isinstance(given, list):
        for at, each in enumerate(given):
            if option.most is not None and at >= option.most:
                yield f"{path}.{at}", f"There is room for only {option.most}."
            else:
                yield from _faults_of_group(option, each, f"{path}.{at}")


def _faults_of_group(option: Option, given: Any, path: str) -> Iterator[Fault]:
    if not isinstance(given, dict):
        yield path, "This should be a group of options."
    elif (form := form_of(option, given)) is None:
        yield f"{path}.do", f"“{given.get('do', '')}” is not an order that can be given here."
    elif error := _error(given, form):
        yield from list(faults(form, given, f"{path}.")) or [(path, error)]


def _error(given: Any, hint: Any) -> str:
    try:
        msgspec.convert(given, hint)
    except msgspec.ValidationError as error:
        return str(error)
    return ""


def _wanted(option: Option, error: str) -> str:
    if option.most is not None and error.startswith("Expected `array` of length"):
        return f"There is room for only {option.most}."
    if option.many and error.startswith("Expected `array"):
        return "This should be a list."
    if option.kind == "number" and option.low is not None and option.high is not None:
        return f"Give a whole number from {option.low:,} to {option.high:,}."
    if option.kind == "text" and option.high and error.startswith("Expected `str"):
        return f"Give plain text of at most {option.high:,} characters."
    plain = {"number": "Give a whole number.", "flag": "Give true or false.", "pick": "Choose from the list."}
    return plain.get(option.kind, f"{error}.")
