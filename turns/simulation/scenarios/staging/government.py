"""A scenario lists its settlements and units without names, and has no list of saints. Its orders point as they can."""

from typing import Any

from characters.month import Month
from domains.models import Holding, Settlement, Unit
from domains.orders.improvements import KINDS, TARGETS
from domains.orders.levies import RaiseLevy, StandDown
from domains.tables.faith import Faith
from domains.tables.improvements import Improvements
from turns.simulation.scenarios.file import Written

LEVY_ORDERS = (RaiseLevy.key(), StandDown.key())


def reword(month: Month, name: str, sheet: Written) -> Written:
    """What is malformed is passed on as it is, for the sheet's reader to explain."""
    holding = month.world.keyed(Holding).get(name)
    posts, affairs = sheet.get("holding", {}), sheet.get("affairs", [])
    if not (isinstance(posts, dict) and isinstance(affairs, list)):
        return sheet
    listed = Listed(month, holding)
    levies = {post: order for post, order in posts.items() if key_of(order) in LEVY_ORDERS}
    return sheet | {
        "holding": {post: listed.reword(order) for post, order in posts.items() if post not in levies},
        "affairs": [listed.reword(order) for order in (*affairs, *levies.values())],
    }


def key_of(order: Any) -> str:
    return str(order.get("do")) if isinstance(order, dict) else ""


def by_place(keys: list[str], given: Any) -> Any:
    """A number is a place in the list, from 1. Zero is an option left out."""
    if not isinstance(given, int):
        return given
    return dict(enumerate(["", *keys])).get(given, str(given))


class Listed:
    """One holding's belongings, in the order of the file."""

    def __init__(self, month: Month, holding: Holding | None) -> None:
        self.tables = month.tables
        self.settlements = [each.key for each in month.world.where(Settlement, holding=holding)]
        self.units = month.world.where(Unit, holding=holding)

    def reword(self, order: Any) -> Any:
        match order:
            case {"do": "raid", "men": list(detachments)}:
                return order | {"men": 0, "units": [self.detachment(*each) for each in enumerate(detachments, 1)]}
            case {"do": "raid", "men": dict(by_unit)}:
                return order | {"men": 0, "units": [self.detachment(*each) for each in by_unit.items()]}
            case {"do": "improve", "kind": str(kind)}:
                return order | self.improvement(KINDS.get(kind, kind), order.get("target", ""))
            case {"settlement": settlement}:
                return order | {"settlement": by_place(self.settlements, settlement)}
            case {"unit": unit} if order.get("do") != "apply":
                return order | {"unit": self.unit(unit)}
        return order

    def unit(self, given: Any) -> Any:
        """By its place, or as the first of its kind of troops."""
        place = int(given) if isinstance(given, str) and given.isdecimal() else given
        of_that_kind = (unit.key for unit in self.units if unit.troops == given)
        return next(of_that_kind, by_place([unit.key for unit in self.units], place))

    def detachment(self, unit: Any, men: Any) -> Written:
        given = {"unit": unit} | (men if isinstance(men, dict) else {"men": men})
        return given | {"unit": self.unit(given["unit"] or 1)}

    def improvement(self, kind: str, target: Any) -> Written:
        if TARGETS.get(kind, kind) in self.tables[Improvements].fortifications:
            return {"kind": "fortification", "target": kind}
        if kind in ("shrine", "temple") and str(target) not in self.tables[Faith].saints:
            return {"target": ""}
        return {"target": by_place(self.settlements, target)}
