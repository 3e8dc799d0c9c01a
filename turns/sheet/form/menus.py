"""What he may choose at one moment of his month, with the cost, SP and odds of each choice."""

from collections import defaultdict
from collections.abc import Iterable
from functools import cache
from typing import Any, NamedTuple

import msgspec

from arcadia.engine.orders import Option, Pick, options
from characters.models import Character
from characters.month import Month
from characters.order import Order, Preview, Refusal
from turns.rules import sheets
from turns.sheet.form.widgets import Choice
from turns.sheet.rehearsal import Verdict, verdict_on

CLOSED = "Not open to you now"
#: A menu no longer than this needs no headings.
SHORT_MENU = 12
#: By the app that an order belongs to.
HEADINGS = {
    "society": "Society",
    "military": "The army",
    "duelling": "The sword",
    "characters": "Yourself and your purse",
    "domains": "Your lands",
}
#: Each order as a choice, or the reason that he cannot give it.
Offers = dict[type[Order], Choice | str]


class Menu(NamedTuple):
    choices: list[Choice]
    #: The orders that he cannot give, by the reason.
    closed: dict[str, list[type[Order]]]


def signed(number: int) -> str:
    return f"{number:+,}".replace("-", "−")


def crowns(number: int) -> str:
    return f"{signed(number)} crown{'s' * (abs(number) != 1)}"


def percent(chance: float) -> str:
    """Never rounded to a certainty that it is not."""
    return f"{min(max(chance, 0.01), 0.99) if 0 < chance < 1 else chance:.0%}"


def terms(preview: Preview) -> list[str]:
    figures = (
        preview.instead,
        preview.crowns and crowns(preview.crowns),
        preview.status and f"{signed(preview.status)} SP",
        preview.chance is not None and f"{percent(preview.chance)} chance",
    )
    return [each for each in figures if each]


def with_terms(label: str, preview: Preview) -> str:
    return " · ".join([label, *terms(preview)])


@cache
def _plain(order: type[Order]) -> Order | None:
    """The order with no options given, if it can do without."""
    return order() if all(option.optional for option in options(order)) else None


@cache
def _must_name(order: type[Order]) -> list[Pick]:
    return [option.pick for option in options(order) if option.pick and not option.optional]


def _nothing_to_name(order: type[Order], month: Month, man: Character) -> Refusal:
    for pick in _must_name(order):
        if not any(not pick.offer or pick.offer(month, man, thing) for thing in pick.among(month).values()):
            return f"There is no {pick.noun} that you could choose this month."
    return None


def offers_of(orders: Iterable[type[Order]], month: Month, man: Character, path: str = "") -> Offers:
    offers: Offers = {}
    for order in orders:
        if not order.exists(month):
            continue
        if reason := order.unavailable(month, man) or _nothing_to_name(order, month, man):
            offers[order] = reason
            continue
        plain = (bare := _plain(order)) and sheets.placed(bare, path)
        priced = plain is not None and not plain.check(month, man)
        label = with_terms(order.label, plain.preview(month, man)) if plain and priced else order.label
        offers[order] = Choice(order.key(), label, HEADINGS.get(order.__module__.partition(".")[0], ""))
    return offers


def menu_of(orders: Iterable[type[Order]], month: Month, man: Character, path: str = "") -> Menu:
    return arranged(offers_of(orders, month, man, path))


def arranged(offers: Offers) -> Menu:
    choices, closed = [], defaultdict(list)
    for order, offer in offers.items():
        if isinstance(offer, str):
            closed[offer].append(order)
        else:
            choices.append(offer)
    if len(choices) <= SHORT_MENU:
        return Menu([Choice(each.value, each.label) for each in choices], closed)
    return Menu(sorted(choices, key=lambda choice: [*HEADINGS.values(), ""].index(choice.heading)), closed)


def is_listed(option: Option) -> bool:
    """Whether it is chosen from a list, as a number is if there are few that it could be."""
    return bool(option.pick or _few_numbers(option))


def _few_numbers(option: Option) -> range:
    if option.kind == "number" and option.low is not None and option.high is not None:
        return range(option.low, option.high + 1) if option.high - option.low <= SHORT_MENU else range(0)
    return range(0)


def plain_choices(option: Option, month: Month, man: Character) -> list[Choice]:
    if option.pick:
        return [Choice(*each) for each in option.pick.choices(month, man).items()]
    return [Choice(str(number), str(number)) for number in _few_numbers(option) if number or option.default != 0]


def priced_choices(
    order: type[Order], given: dict[str, Any], option: Option, month: Month, man: Character, path: str
) -> list[Choice]:
    """Each thing that the option may name, with how the order would look if it did: the likeliest first."""
    choices = plain_choices(option, month, man)
    if not choices or order.unavailable(month, man):
        return choices
    try:
        each_way = [msgspec.convert({**given, option.name: each.value}, order, strict=False) for each in choices]
    except msgspec.ValidationError:
        return choices
    verdicts = {
        choice: verdict_on(sheets.placed(way, path), month, man) for choice, way in zip(choices, each_way, strict=True)
    }
    if len({(each.refusal, *terms(each.preview)) for each in verdicts.values()}) == 1:
        return choices
    if option.pick:
        choices.sort(key=lambda each: -(verdicts[each].preview.chance or 0))
    choices.sort(key=lambda each: bool(verdicts[each].refusal))
    return [_labelled(choice, verdicts[choice]) for choice in choices]


def _labelled(choice: Choice, verdict: Verdict) -> Choice:
    if verdict.refusal:
        return Choice(choice.value, f"{choice.label} · {verdict.refusal}", CLOSED)
    return Choice(choice.value, with_terms(choice.label, verdict.preview))
