"""From a posted form to a draft. Whatever cannot be understood is kept as typed, for `parsing` to complain of."""

import re
from dataclasses import dataclass, field
from typing import Any

import msgspec
from django.http import QueryDict

from arcadia.engine.orders import Form, Option, options
from arcadia.inputs import Inputs, ItemKeys
from turns.rules import sheets
from turns.rules.sheets import Draft
from turns.sheet.parsing import hints, holds_orders, orders_among

ANSWER = "answers."
WHOLE_NUMBER = re.compile(r"[-+]?([0-9]{1,12}|[0-9]{1,3}([,\s][0-9]{3}){1,3})")


@dataclass
class Submission:
    draft: Draft
    keys: ItemKeys = field(default_factory=ItemKeys)
    #: The buttons pressed that do more than edit a list, each with its argument.
    commands: dict[str, str] = field(default_factory=dict)


def read_form(posted: QueryDict) -> Submission:
    given = posted.dict()
    answers = {name.removeprefix(ANSWER): text for name, text in given.items() if name.startswith(ANSWER) and text}
    inputs, keys, commands = Inputs.of(given), ItemKeys(), {}
    for act in posted.getlist("act"):
        if not inputs.edit(act):
            verb, _, argument = act.partition(":")
            commands[verb] = argument
    inputs.below.pop("answers", None)
    draft = _group(sheets.whole_sheet(), inputs, "", keys)
    return Submission(draft | ({"answers": answers} if answers else {}), keys, commands)


def _group(form: type[Form], inputs: Inputs, prefix: str, keys: ItemKeys) -> Draft:
    given = {}
    for option in options(form):
        if below := inputs.below.get(option.name):
            value = (_list if option.many else _value)(option, below, prefix + option.name, keys)
            if option.pick and value:
                value = _as_declared(value, hints(form)[option.name])
            if value not in (None, {}) and not _is_default(option, value):
                given[option.name] = value
    return given


def _is_default(option: Option, value: Any) -> bool:
    return bool(option.default == (tuple(value) if option.many else value))


def _list(option: Option, inputs: Inputs, path: str, keys: ItemKeys) -> Any:
    kept: dict[str, Any] = {}
    for key, each in (posted := inputs.items()).items():
        if (value := _value(option, each, f"{path}.{len(kept)}", keys)) is not None:
            kept[key] = value
    keys.note(path, list(kept), list(posted))
    return list(kept.values())


def _value(option: Option, inputs: Inputs, path: str, keys: ItemKeys) -> Any:
    text = inputs.text
    if holds_orders(option):
        return _order(option, inputs, path, keys)
    if option.kind == "group":
        return _group(option.forms[0], inputs, f"{path}.", keys) or ({} if text else None)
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


def _order(option: Option, inputs: Inputs, path: str, keys: ItemKeys) -> Draft | None:
    key = inputs["do"].text or inputs.text
    if not key:
        return None
    if inputs["was"].text not in ("", key):
        # The other inputs are those of the order that he has just replaced.
        inputs = Inputs(below={"when": inputs["when"]})
    form = orders_among(option.forms).get(key)
    return {"do": key, **(_group(form, inputs, f"{path}.", keys) if form else {})}
