"""What of a sheet outlasts its month."""

from typing import Any

import msgspec

from arcadia.engine.orders import options
from characters.models import Character
from characters.month import Month
from characters.order import Affair, Order
from turns.rules import sheets
from turns.rules.sheets import Draft
from turns.sheet.parsing import LISTS, holds_orders

#: What makes sense only in the month that it was written for.
PASSING = ("answers", "special", "late")


def lasting(document: str) -> Draft:
    """A stored sheet, less its answers, its word to the GM, its lines of colour and every order that is done once."""
    kept: Draft = {}
    for name, given in without_passing(document).items():
        if name in LISTS:
            given = [_without_colour(each) for each in given if not _is_done_once(each)]
        elif name in sheets.parts():
            given = {option: each for option, each in given.items() if not _is_done_once(each)}
        if given:
            kept[name] = given
    return kept


def without_passing(document: str) -> Draft:
    return {key: value for key, value in msgspec.json.decode(document, type=Draft).items() if key not in PASSING}


def _without_colour(given: Any) -> Any:
    return {name: each for name, each in given.items() if name != "colour"} if isinstance(given, dict) else given


def _is_done_once(given: Any) -> bool:
    order = sheets.catalogue(Order).get(given.get("do", "")) if isinstance(given, dict) else None
    return order is not None and not order.repeats


def still_possible(last: Draft, month: Month, man: Character) -> Draft:
    """Without the affairs that are now closed to him, such as embezzling from an office that he has lost."""
    affairs = sheets.catalogue(Affair)
    kept = [each for each in last.get("affairs", []) if not affairs[each["do"]].unavailable(month, man)]
    return last | {"affairs": kept}


def habits(sheet: Draft) -> Draft:
    """His way of living, his policies and his way of fighting, but no order."""
    kept: Draft = {key: sheet[key] for key in ("support", "policy") if key in sheet}
    for key, part in sheets.parts().items():
        settings = {option.name for option in options(part) if not holds_orders(option)}
        if given := {name: value for name, value in sheet.get(key, {}).items() if name in settings}:
            kept[key] = given
    return kept
