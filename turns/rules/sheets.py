"""The whole order sheet, put together from the orders, parts and policies that the apps declare."""

import operator
from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import replace
from functools import cache, reduce
from typing import Annotated, Any, Literal, TypeVar

import msgspec

from arcadia.engine import rooms
from arcadia.engine.events import listed
from arcadia.engine.orders import Form, Pick
from characters.models import Character
from characters.month import Month
from characters.order import Activity, Affair, Crowns, Order
from characters.petitions import Petition, Policy
from characters.sheet import MOST_AFFAIRS, MOST_ALTERNATIVES, Part, Sheet

Kind = TypeVar("Kind", bound=Order)
#: A sheet as plain values, as a player wrote it: it may hold mistakes.
Draft = dict[str, Any]


@cache
def catalogue(kind: type[Kind]) -> dict[str, type[Kind]]:
    """Every order of this kind that a player can give, by its key."""
    return {order.key(): order for order in rooms.subclasses("orders", kind) if "label" in vars(order)}


@cache
def parts() -> dict[str, type[Part]]:
    return {part.key: part for part in rooms.subclasses("orders", Part)}


@cache
def policies() -> dict[str, Policy]:
    return {policy.key: policy for room in ("orders", "rules") for policy in rooms.instances(room, Policy)}


def _policy_field(policy: Policy) -> tuple[str, Any, Any]:
    words: Any = Literal
    worded = Pick(lambda _: policy.choices, "choice", label=str)
    kind = {bool: bool, int: Crowns}.get(type(policy.default)) or Annotated[words[tuple(policy.choices)], worded]
    return policy.key, Annotated[kind, msgspec.Meta(title=policy.label)], policy.default


def _list_of(kind: type[Order], most: int) -> Any:
    any_of: Any = reduce(operator.or_, catalogue(kind).values())
    return Annotated[tuple[any_of, ...], msgspec.Meta(max_length=most)]


@cache
def whole_policy() -> Any:
    return msgspec.defstruct("Policies", [_policy_field(each) for each in policies().values()], bases=(Form,))


@cache
def whole_sheet() -> Any:
    """A subclass of `Sheet`, made at run time."""
    fields = [
        ("affairs", _list_of(Affair, MOST_AFFAIRS), ()),
        *((f"week{week}", _list_of(Activity, MOST_ALTERNATIVES), ()) for week in (1, 2, 3, 4)),
        *((key, part, part()) for key, part in parts().items()),
        ("policy", whole_policy(), whole_policy()()),
    ]
    return msgspec.defstruct("OrderSheet", fields, bases=(Sheet,))


def with_policies_gathered(document: Mapping[str, Any]) -> dict[str, Any]:
    """A policy may stand at the top of the sheet, as `shirk = true` does."""
    loose = {key: value for key, value in document.items() if key in policies() and key not in parts()}
    if loose and isinstance(policy := document.get("policy", {}), Mapping):
        return {key: value for key, value in document.items() if key not in loose} | {"policy": {**policy, **loose}}
    return dict(document)


def read(document: Mapping[str, Any]) -> Sheet:
    """Raises `msgspec.ValidationError`."""
    sheet: Sheet = msgspec.convert(with_policies_gathered(document), whole_sheet())
    return sheet


def loads(text: str) -> Sheet:
    sheet: Sheet = msgspec.json.decode(text, type=whole_sheet())
    return sheet


def dumps(sheet: Sheet) -> str:
    return msgspec.json.encode(sheet).decode()


def placed(order: Order, path: str) -> Order:
    """The order as it would be at that place on the sheet, for a part may say who is to carry it out."""
    key, field, *_ = *path.split("."), ""
    part = parts().get(key)
    seated: Order = getattr(part(**{field: msgspec.structs.replace(order)}), field) if part else order
    return seated


def orders_on(sheet: Sheet) -> Iterator[Order]:
    yield from sheet.affairs
    for alternatives in sheet.weeks:
        yield from alternatives
    for key in parts():
        yield from getattr(sheet, key).orders()


def petitions_on(sheet: Sheet, month: Month, man: Character) -> list[Petition]:
    """What a sheet asks of others, if each of its orders is known to be sound."""
    timeless = [order for order in orders_on(sheet) if not isinstance(order, Activity)]
    by_week = enumerate((timeless, *sheet.weeks))
    return dated((week, each) for week, orders in by_week for order in orders for each in order.petitions(month, man))


def dated(asked: Iterable[tuple[int, Petition]]) -> list[Petition]:
    """Each petition once, saying which weeks it is for. Week 0 is none."""
    petitions: dict[tuple[str, str], Petition] = {}
    weeks: dict[tuple[str, str], set[int]] = defaultdict(set)
    for week, petition in asked:
        petitions[petition.to.key, petition.key] = petition
        weeks[petition.to.key, petition.key] |= {week} - {0}
    return [
        replace(
            each, text=f"Week{'s' * (len(when) > 1)} {listed(sorted(when))}: {each.text}", weeks=tuple(sorted(when))
        )
        if (when := weeks[address])
        else each
        for address, each in petitions.items()
    ]
