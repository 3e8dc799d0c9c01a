"""What there is to choose at the front, where the planner leaves a man's weeks and conduct alone."""

from collections.abc import Iterator
from typing import Any

from msgspec import convert
from msgspec.structs import replace

from characters.models import Character, Weapon
from characters.month import WEEKS, Month
from characters.orders.health import Rest
from duelling.orders.schools import Practise
from military.orders.front import AtTheFront
from turns.rivals import Plan, Reason

CONDUCTS = (
    ("Do your duty", AtTheFront(), "Neither brave nor shy", "You take the chances of your rank and company."),
    ("For glory", AtTheFront(bravery=2), "Bravery 2", "A mention and promotion are likelier, and so is death."),
    ("For your skin", AtTheFront(poltroonery=2), "Poltroonery 2", "You are safer, get no plunder, and may be seen."),
)


def amended(plan: Plan, reason: Reason, **parts: Any) -> Plan:
    return plan._replace(sheet=replace(plan.sheet, **parts), reasons=[*plan.reasons, reason])


def in_battle(plan: Plan) -> Iterator[tuple[str, Plan]]:
    for title, conduct, label, why in CONDUCTS:
        yield title, amended(plan, Reason(AtTheFront.key, label, why), front=conduct)


def in_camp(plan: Plan, month: Month, man: Character) -> Iterator[tuple[str, Plan]]:
    """He drills with his best weapon of those at which he can still improve alone."""
    drills = (convert({"weapon": each}, Practise) for each in sorted(Weapon.values, key=man.expertise, reverse=True))
    if drill := next((each for each in drills if not each.refusal(month, man)), None):
        what = f"Practise with the {Weapon(drill.weapon).label.lower()}"
        reason = Reason("weeks", what, "There is no battle this month, and you will come home a better blade.")
        yield "Drill in camp", amended(plan, reason, **{f"week{week}": (drill, Rest()) for week in WEEKS})
    yield "Rest in camp", amended(plan, Reason("weeks", "Rest", "It costs nothing, and mends your wounds."))
