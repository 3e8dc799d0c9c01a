from collections.abc import Iterable
from itertools import groupby
from typing import Any

from django import template

from turns.sheet.form import menus
from turns.sheet.form.widgets import Choice

register = template.Library()
register.filter("percent", menus.percent)


@register.inclusion_tag("turns/sheet/widgets/options.html")
def options(choices: Iterable[Choice], chosen: str = "") -> dict[str, Any]:
    headed = groupby(choices, lambda each: each.heading)
    return {"groups": [(heading, [each[:2] for each in under]) for heading, under in headed], "chosen": chosen}


@register.filter
def figure(number: int) -> str:
    return menus.signed(number).removeprefix("+")


@register.filter
def change(number: int) -> str:
    return menus.signed(number) if number else ""


@register.filter
def place_on_sheet(path: str) -> str:
    """`week2.0.bets.stake` is “Week 2, stake”."""
    first, *rest = path.split(".")
    place = f"affair {int(rest[0]) + 1}" if first == "affairs" and rest else first.replace("week", "week ")
    names = [step.replace("_", " ") for step in rest if not step.isdecimal() and step != "do"]
    return ", ".join([place.capitalize(), *names[-1:]])
