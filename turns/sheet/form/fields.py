"""A widget for any option of any order, as his world stands at the moment that the rehearsal has reached.

For a new kind of field, add a widget and its template, and a case to `FieldBuilder.field`.
"""

import inspect
from collections.abc import Sequence
from dataclasses import dataclass
from functools import partial
from typing import Any

from arcadia.engine.orders import Form, Option, options
from arcadia.engine.rooms import topic_of
from arcadia.inputs import ADDED, ItemKeys
from characters.order import Order, When
from turns.rules.sheets import Draft
from turns.sheet.form import menus
from turns.sheet.form.widgets import (
    Adder,
    Checkbox,
    Choice,
    ClosedOrders,
    Group,
    Hidden,
    Item,
    Listing,
    OrderChoice,
    OrderDetails,
    Outlook,
    Select,
    TextArea,
    TextBox,
    Widget,
)
from turns.sheet.parsing import as_group, as_list, as_text, form_of, holds_orders, orders_among, within
from turns.sheet.rehearsal import Rehearsal
from turns.sheet.wording import choice_in_words, only_if

EITHER = (Choice("", "Either way"), Choice("yes", "Yes"), Choice("no", "No"))
LONGEST_LINE = 200


def explanation(form: type[Form]) -> str:
    return " ".join(inspect.cleandoc(form.__doc__ or "").split())


def with_chosen(choices: list[Choice], key: str, name: str) -> list[Choice]:
    """What he has chosen stays on its list, by its bare name: its terms, given his other options, are shown below."""
    if all(choice.value != key for choice in choices):
        return [Choice(key, name), *choices]
    return [Choice(key, name, choice.heading) if choice.value == key else choice for choice in choices]


@dataclass
class FieldBuilder:
    rehearsal: Rehearsal
    keys: ItemKeys
    #: The address of the campaign's player rules.
    rules: str

    def rules_url(self, form: type[Form]) -> str:
        return f"{self.rules}{topic_of(form)}/"

    def problem(self, path: str) -> str:
        return self.rehearsal.problems.get(path, "")

    def has_problems(self, path: str) -> bool:
        return within(path, self.rehearsal.problems)

    def menu(self, option: Option) -> menus.Menu:
        return menus.menu_of(orders_among(option.forms).values(), self.rehearsal.month, self.rehearsal.man)

    def fields(self, form: type[Form], given: Draft, path: str) -> tuple[Widget, ...]:
        """Of an order, all but its conditions and its line of colour."""
        shown = [option for option in options(form) if When not in option.forms and option.name != "colour"]
        if issubclass(form, Order):
            month = self.rehearsal.month
            shown = [each for each in shown if given.get(each.name) or form.applies(month, each.name, given)]
        return tuple(self.field(form, option, given, f"{path}.{option.name}") for option in shown)

    def field(self, form: type[Form], option: Option, given: Draft, path: str) -> Widget:
        value, month, man = given.get(option.name, option.default), self.rehearsal.month, self.rehearsal.man
        match option:
            case Option(many=True):
                items = [self.item(option, each, path, at) for at, each in enumerate(as_list(value))]
                return self.listing(option, items, path)
            case Option(kind="group") if holds_orders(option):
                return self.order_choice(option, as_group(value), path, self.menu(option), option.label, "Nothing")
            case Option(kind="group"):
                return self.group(option, as_group(value), path)
            case Option(kind="flag", default=bool(default)):
                return Checkbox(**self.labelled(option, path), checked=value is True, checked_by_default=default)
            case Option(kind="flag"):
                return Select(**self.labelled(option, path), choices=EITHER, chosen=as_text(value))
            case Option() if menus.is_listed(option) and issubclass(form, Order):
                return self.select(option, menus.priced_choices(form, given, option, month, man, path), value, path)
            case Option() if menus.is_listed(option):
                return self.select(option, menus.plain_choices(option, month, man), value, path)
        return self.box(option, given.get(option.name), path)

    def labelled(self, option: Option, path: str) -> dict[str, Any]:
        return {"name": self.keys.name(path), "label": option.label, "help": option.help, "problem": self.problem(path)}

    def box(self, option: Option, value: Any, path: str, **changes: Any) -> Widget:
        labelled, number = self.labelled(option, path) | changes, option.kind == "number"
        if not number and (option.high or 0) > LONGEST_LINE:
            return TextArea(**labelled, value=as_text(value))
        hint = as_text(option.default) if option.default and not option.many else ""
        keypad = number and (option.low or 0) >= 0
        return TextBox(**labelled, value=as_text(value), placeholder=hint, number=number, keypad=keypad)

    def select(self, option: Option, choices: list[Choice], value: Any, path: str) -> Select:
        chosen = "" if not option.default and value == option.default else as_text(value)
        if chosen:
            choices = with_chosen(choices, chosen, choice_in_words(option, chosen, self.rehearsal.month))
        if not option.default:
            blank = "—" if option.optional else "Choose…" if choices else "There is none to choose"
            choices = [Choice("", blank), *choices]
        return Select(**self.labelled(option, path), choices=tuple(choices), chosen=chosen)

    def group(self, option: Option, given: Draft, path: str) -> Group:
        fields, opened = self.fields(option.forms[0], given, path), bool(given) or self.has_problems(path)
        return Group(**self.labelled(option, path), fields=fields, optional=option.optional, opened=opened)

    def listing(self, option: Option, items: Sequence[Item], path: str, menu: menus.Menu | None = None) -> Listing:
        full = option.most is not None and len(items) >= option.most
        return Listing(
            **self.labelled(option, path),
            keys=tuple(self.keys.of(path, len(items))),
            items=tuple(items),
            adder=None if full else self.adder(option, path, len(items), menu),
            most=option.most,
        )

    def item(self, option: Option, given: Any, list_path: str, at: int) -> Item:
        path = f"{list_path}.{at}"
        name, label = self.keys.name(path), f"{option.label} {at + 1}"
        item = partial(Item, name=name, label=label, first=not at)
        if holds_orders(option):
            order, key = form_of(option, as_group(given)), as_text(as_group(given).get("do"))
            return item(
                card=True,
                label=getattr(order, "label", key),
                hidden=Hidden(name=f"{name}.do", value=key),
                details=self.order_details(order, given, path) if order else None,
                problem=self.problem(f"{path}.do"),
            )
        if option.kind == "group":
            fields = self.fields(option.forms[0], as_group(given), path)
            return item(card=True, hidden=Hidden(name=name, value=ADDED), problem=self.problem(path), fields=fields)
        if menus.is_listed(option):
            key = as_text(given)
            return item(label=choice_in_words(option, key, self.rehearsal.month), hidden=Hidden(name=name, value=key))
        return item(fields=(self.box(option, given, path, label=label, help="", bare=True),))

    def adder(self, option: Option, path: str, count: int, menu: menus.Menu | None = None) -> Adder:
        new, label = f"{path}.{count}", f"Add to {option.label.lower()}"
        adder = partial(Adder, name=self.keys.name(path), label=label)
        if holds_orders(option):
            orders = (menu or self.menu(option)).choices
            return adder(choices=(Choice("", "Choose an order…"), *orders), input_name=self.keys.name(f"{new}.do"))
        if menus.is_listed(option):
            choices = menus.plain_choices(option, self.rehearsal.month, self.rehearsal.man)
            return adder(choices=(Choice("", "Choose one to add…"), *choices), input_name=self.keys.name(new))
        return adder(box=None if option.kind == "group" else self.box(option, "", new, label=label, help="", bare=True))

    def order_choice(
        self, option: Option, given: Draft, path: str, menu: menus.Menu, label: str, blank: str
    ) -> OrderChoice:
        order, key, name = form_of(option, given), as_text(given.get("do")), self.keys.name(path)
        choices = with_chosen(menu.choices, key, getattr(order, "label", key)) if key else menu.choices
        select = Select(
            name=f"{name}.do",
            label=label,
            problem=self.problem(f"{path}.do"),
            choices=(Choice("", blank), *choices),
            chosen=key,
        )
        return OrderChoice(name=name, select=select, details=self.order_details(order, given, path) if order else None)

    def order_details(self, order: type[Form], given: Draft, path: str) -> OrderDetails:
        return OrderDetails(
            name=self.keys.name(path),
            about=explanation(order),
            rules_url=self.rules_url(order),
            fields=self.fields(order, given, path),
            problem=self.problem(path),
            outlook=self.outlook(path),
            conditions=self.conditions(order, as_group(given.get("when")), f"{path}.when"),
            colour=self.colour(order, given, path),
        )

    def colour(self, order: type[Form], given: Draft, path: str) -> Group | None:
        if not (option := next((each for each in options(order) if each.name == "colour"), None)):
            return None
        path, words = f"{path}.colour", as_text(given.get("colour"))
        label, fields = f"“{words}”" if words else "A line for the gazette…", (self.field(order, option, given, path),)
        return Group(
            name=self.keys.name(path), label=label, fields=fields, optional=True, opened=self.has_problems(path)
        )

    def conditions(self, order: type[Form], given: Draft, path: str) -> Group:
        offered = (each for each in options(When) if each.name in given or When.suits(each.name, order))
        fields = tuple(self.field(When, each, given, f"{path}.{each.name}") for each in offered)
        label, opened = only_if(given, self.rehearsal.month), self.has_problems(path)
        return Group(name=self.keys.name(path), label=label, fields=fields, optional=True, opened=opened)

    def outlook(self, path: str) -> Outlook | None:
        verdict = self.rehearsal.verdicts.get(path)
        if verdict is None:
            return Outlook("muted", "This order will not count until it is complete.")
        if verdict.passed_over:
            return Outlook("muted", "If all goes as planned, this is passed over.")
        if self.has_problems(path):
            return None
        if verdict.refusal:
            return Outlook("notice warning", verdict.refusal)
        return Outlook(words=verdict.preview.note, badges=tuple(menus.terms(verdict.preview)))

    def closed_orders(self, menu: menus.Menu, label: str, name: str) -> ClosedOrders:
        reasons = tuple(
            (reason, tuple((order.label, self.rules_url(order)) for order in orders))
            for reason, orders in menu.closed.items()
        )
        return ClosedOrders(name=name, label=label, reasons=reasons)
