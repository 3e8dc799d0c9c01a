"""From a posted form to a draft. Whatever cannot be understood is kept as typed, for `parsing` to complain of."""

import re
from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Any

import msgspec

from arcadia.engine.orders import Form, Option, options
from turns.rules import sheets
from turns.rules.sheets import Draft
from turns.sheet.parsing import hints, holds_orders, orders_among

ANSWER = "answers."
DEEPEST = 10
LONGEST_LIST = 200
WHOLE_NUMBER = re.compile(r"[-+]?([0-9]{1,12}|[0-9]{1,3}([,\s][0-9]{3}){1,3})")


@dataclass
class Posted:
    """The input at one path, and those below it."""

    text: str = ""
    below: dict[str, "Posted"] = field(default_factory=dict)

    def __getitem__(self, name: str) -> "Posted":
        return self.below.get(name) or Posted()

    def items(self) -> list["Posted"]:
        places = sorted((name for name in self.below if name.isdecimal()), key=lambda name: (len(name), name))
        return [self.below[name] for name in places[:LONGEST_LIST]]


def read_form(inputs: Mapping[str, Any]) -> Draft:
    root, answers = Posted(), {}
    for name, text in inputs.items():
        if not name.startswith(ANSWER):
            posted = root
            for step in name.split(".", DEEPEST):
                posted = posted.below.get(step) or posted.below.setdefault(step, Posted())
            posted.text = text.replace("\r\n", "\n").strip()
        elif text:
            answers[name.removeprefix(ANSWER)] = text
    root.below.pop("answers", None)
    return _group(sheets.whole_sheet(), root) | ({"answers": answers} if answers else {})


def _group(form: type[Form], posted: Posted) -> Draft:
    given = {}
    for option in options(form):
        if below := posted.below.get(option.name):
            value = _list(option, below) if option.many else _value(option, below)
            if option.pick and value:
                value = _as_declared(value, hints(form)[option.name])
            if value not in (None, {}) and not _is_default(option, value):
                given[option.name] = value
    return given


def _is_default(option: Option, value: Any) -> bool:
    return bool(option.default == (tuple(value) if option.many else value))


def _list(option: Option, posted: Posted) -> list[Any]:
    return [value for each in posted.items() if (value := _value(option, each)) is not None]


def _value(option: Option, posted: Posted) -> Any:
    text = posted.text
    if holds_orders(option):
        return _order(option, posted)
    if option.kind == "group":
        # An item that he has only just added is blank, and is marked so that it stays.
        return _group(option.forms[0], posted) or ({} if text else None)
    if not text:
        return None
    if option.kind == "flag":
        return text != "no"
    if option.kind == "number" and WHOLE_NUMBER.fullmatch(number := text.replace("−", "-")):
        return int(re.sub(r"[,\s]", "", number))
    return text


def _as_declared(choice: Any, hint: Any) -> Any:
    """A choice may be among numbers, which a form sends as text."""
    try:
        declared = msgspec.convert(choice, hint, strict=False)
    except msgspec.ValidationError:
        return choice
    return list(declared) if isinstance(declared, tuple) else declared


def _order(option: Option, posted: Posted) -> Draft | None:
    key = posted["do"].text
    if not key:
        return None
    form = orders_among(option.forms).get(key)
    given = _group(form, posted) if form else {}
    if posted["was"].text not in ("", key):
        # The inputs are those of the order that he has just replaced.
        given = {name: value for name, value in given.items() if name == "when"}
    return {"do": key, **given}
