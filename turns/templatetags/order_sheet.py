from collections.abc import Iterable
from functools import lru_cache
from html import escape
from itertools import groupby

from django import template
from django.utils.safestring import SafeString

from turns.sheet.form import menus
from turns.sheet.form.widgets import Choice

OPTIONS_KEPT = 4096

register = template.Library()
register.filter("percent", menus.percent)


@register.simple_tag
def options(choices: Iterable[Choice], chosen: str = "") -> SafeString:
    """Not a template, whose loop over every man in Paris, in several lists, would be a third of the sheet's time."""
    groups = []
    for heading, under in groupby(choices, lambda each: each.heading):
        listed = "".join([option(each.value, each.label, each.value == chosen) for each in under])
        groups.append(f'<optgroup label="{escape(heading)}">{listed}</optgroup>' if heading else listed)
    return SafeString("".join(groups))


@lru_cache(maxsize=OPTIONS_KEPT)
def option(value: str, label: str, selected: bool) -> str:
    return f'<option value="{escape(value)}"{" selected" * selected}>{escape(label)}</option>'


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
