"""Draws any option of any order, as his world stands at the moment that the rehearsal has reached."""

import inspect
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache, lru_cache
from typing import Any, ClassVar

from django.utils.safestring import SafeString

from arcadia.engine.events import listed
from arcadia.engine.orders import Form, Option, in_words, options
from arcadia.engine.rooms import topic_of
from characters.order import Order, When
from turns.rules.sheets import Draft
from turns.sheet.form import menus
from turns.sheet.form.markup import NOTHING, Choice, button, control, fold, hidden, joined, select, tag
from turns.sheet.parsing import form_of, holds_orders, orders_among, within
from turns.sheet.rehearsal import Rehearsal

EITHER = [Choice("", "Either way"), Choice("yes", "Yes"), Choice("no", "No")]
LONGEST_LINE = 200
REASONS_KEPT = 1024
#: Each condition as the end of a sentence; of one that is true or false, the words for each.
CONDITIONS = {
    "has_mistress": {"yes": "I have a lady", "no": "I have no lady"},
    "in_regiment": {"yes": "I am in a regiment", "no": "I am in no regiment"},
    "in_club": {"yes": "I have a club", "no": "I have no club"},
    "holds_office": {"yes": "I hold an office", "no": "I hold no office"},
}
THRESHOLDS = {
    "cash_at_least": "I have {} crowns",
    "sp_at_least": "I stand at {} SP or more",
    "end_percent_at_least": "I have {}% of my endurance",
    "week_succeeded": "week {} succeeded",
    "week_failed": "week {} failed",
}


def as_group(given: Any) -> Draft:
    return given if isinstance(given, dict) else {}


def as_list(given: Any) -> Sequence[Any]:
    return given if isinstance(given, list | tuple) else ()


def as_text(given: Any) -> str:
    return {True: "yes", False: "no"}[given] if isinstance(given, bool) else "" if given is None else str(given)


def with_chosen(choices: list[Choice], key: str, name: str) -> list[Choice]:
    """What he has chosen stays on its list, by its bare name: its terms, given his other options, are shown below."""
    if all(choice.value != key for choice in choices):
        return [Choice(key, name), *choices]
    return [choice._replace(label=name) if choice.value == key else choice for choice in choices]


def only_if(when: Draft) -> str:
    words = [
        CONDITIONS.get(name, {}).get(as_text(given)) or THRESHOLDS.get(name, name).format(given)
        for name, given in when.items()
    ]
    return f"Only if {listed(words)}" if words else "Only if…"


@cache
def explanation(form: type[Form]) -> str:
    return " ".join(inspect.cleandoc(form.__doc__ or "").split())


@lru_cache(maxsize=REASONS_KEPT)
def closed_by(reason: str, orders: tuple[type[Order], ...], rules: str) -> SafeString:
    links = (tag("a", order.label, href=f"{rules}{topic_of(order)}/") for order in orders)
    return joined([tag("dt", *links), tag("dd", reason)])


@dataclass
class Pen:
    rehearsal: Rehearsal
    #: The address of the campaign's player rules.
    rules: str

    #: An order's conditions, by its path, as they look when it has none.
    _unconditional: ClassVar[dict[str, SafeString]] = {}

    def rule_link(self, topic: str, words: str = "Rules") -> SafeString:
        return tag("a", words, href=f"{self.rules}{topic}/")

    def menu(self, option: Option) -> menus.Menu:
        return menus.menu_of(orders_among(option.forms).values(), self.rehearsal.month, self.rehearsal.man)

    def fields(self, form: type[Form], given: Draft, path: str) -> dict[str, SafeString]:
        """Each option by name; of an order, all but its conditions."""
        shown = (option for option in options(form) if When not in option.forms)
        return {option.name: self.field(form, option, given, f"{path}.{option.name}") for option in shown}

    def field(self, form: type[Form], option: Option, given: Draft, path: str) -> SafeString:
        value = given.get(option.name, option.default)
        if option.many:
            return self.listing(option, as_list(value), path)
        if holds_orders(option):
            return self.choice_of_order(option, as_group(value), path, self.menu(option), option.label, "Nothing")
        if option.kind == "group":
            return self.group(option, as_group(value), path)
        if option.kind == "flag" and isinstance(option.default, bool):
            box = control(type="checkbox", value="yes", checked=value is True, **self.naming(option, path))
            unticked = hidden(path, "no") if option.default else NOTHING
            return self.framed(path, unticked, tag("label", box, option.label), self.help(option, path))
        if menus.is_listed(option) and issubclass(form, Order):
            choices = menus.priced_choices(form, given, option, self.rehearsal.month, self.rehearsal.man, path)
            return self.labelled(option, path, self.pick(option, choices, as_text(value), path))
        return self.labelled(option, path, self.input(option, given.get(option.name), path))

    def input(self, option: Option, value: Any, path: str, **more: Any) -> SafeString:
        default = "" if option.many else as_text(option.default)
        if menus.is_listed(option):
            choices = menus.plain_choices(option, self.rehearsal.month, self.rehearsal.man)
            return self.pick(option, choices, as_text(value) or default, path)
        naming = self.naming(option, path) | more
        if option.kind == "flag":
            return select(EITHER, as_text(value), **naming)
        if option.kind == "text" and (option.high or 0) > LONGEST_LINE:
            return tag("textarea", as_text(value), rows=5, **naming)
        # Not `type="number"`, which would throw away what it cannot read before he could be told of it.
        keypad = "numeric" if option.kind == "number" and (option.low or 0) >= 0 else None
        hint = default if option.default else None
        return control(value=as_text(value), inputmode=keypad, placeholder=hint, class_=option.kind + "-box", **naming)

    def pick(self, option: Option, choices: list[Choice], chosen: str, path: str) -> SafeString:
        if not option.default and chosen == as_text(option.default):
            chosen = ""
        if chosen:
            choices = with_chosen(choices, chosen, self.name_of(option, chosen))
        if not option.default:
            blank = "—" if option.optional else "Choose…" if choices else "There is none to choose"
            choices = [Choice("", blank), *choices]
        return select(choices, chosen, **self.naming(option, path))

    def name_of(self, option: Option, key: str) -> str:
        among = option.pick.among(self.rehearsal.month) if option.pick else {}
        return option.pick.label(among[key]) if option.pick and key in among else in_words(key)

    def naming(self, option: Option | None, path: str) -> dict[str, Any]:
        wrong, helped = path in self.rehearsal.problems, bool(option and option.help and not option.many)
        described = f"{path}-help " * helped + f"{path}-problem" * wrong
        return {
            "name": path,
            "id": path,
            "aria_invalid": "true" if wrong else None,
            "aria_describedby": described or None,
        }

    def help(self, option: Option, path: str) -> SafeString:
        return tag("p", option.help, id=f"{path}-help", class_="helptext") if option.help else NOTHING

    def problem(self, path: str) -> SafeString:
        message = self.rehearsal.problems.get(path)
        return tag("p", message, id=f"{path}-problem", class_="errorlist") if message else NOTHING

    def framed(self, path: str, *children: Any) -> SafeString:
        return tag("div", *children, self.problem(path), id=f"at-{path}", class_="field")

    def labelled(self, option: Option, path: str, widget: SafeString) -> SafeString:
        return self.framed(path, tag("label", option.label, for_=path), self.help(option, path), widget)

    def troubled(self, path: str) -> bool:
        return within(path, self.rehearsal.problems)

    def group(self, option: Option, given: Draft, path: str) -> SafeString:
        fields = self.fields(option.forms[0], given, path).values()
        inside = self.help(option, path), tag("div", *fields, class_="options"), self.problem(path)
        if option.optional:
            return fold(option.label, *inside, id=path, opened=bool(given) or self.troubled(path))
        return tag("fieldset", tag("legend", option.label), *inside, id=f"at-{path}")

    def listing(self, option: Option, items: Sequence[Any], path: str) -> SafeString:
        rows = (self.item(option, each, path, at) for at, each in enumerate(items))
        return tag(
            "fieldset",
            tag("legend", option.label),
            self.help(option, path),
            hidden(path, ""),  # so that an empty list differs from none
            tag("ol", *rows, id=f"items-{path}", class_="items") if items else NOTHING,
            self.problem(path),
            self.adder(option, path, len(items)),
            id=f"at-{path}",
            class_="listing",
        )

    def item(self, option: Option, given: Any, within: str, at: int) -> SafeString:
        path, name = f"{within}.{at}", f"{option.label} {at + 1}"
        if holds_orders(option):
            return self.listed_order(option, as_group(given), within, at)
        if option.kind == "group":
            fields = tag("div", *self.fields(option.forms[0], as_group(given), path).values(), class_="options")
            head = tag("div", tag("strong", name), self.movers(within, at, name), class_="item")
            return tag("li", hidden(path, "added"), head, fields, self.problem(path), id=f"at-{path}", class_="order")
        if menus.is_listed(option):
            name = self.name_of(option, as_text(given))
            shown = tag("span", hidden(path, as_text(given)), name)
        else:
            shown = self.input(option, given, path, aria_label=name)
        return tag("li", shown, self.movers(within, at, name), id=f"at-{path}", class_="item")

    def movers(self, within: str, at: int, name: str) -> SafeString:
        up = button("↑", f"up:{within}.{at}", label=f"Move {name} up") if at else NOTHING
        return joined([up, button("✕", f"remove:{within}.{at}", label=f"Remove {name}")])

    def adder(self, option: Option, path: str, count: int, menu: menus.Menu | None = None) -> SafeString:
        if option.most is not None and count >= option.most:
            return tag("p", f"There is room for no more than {option.most}.", class_="helptext")
        name, label = f"{path}.{count}", f"Add to {option.label.lower()}"
        naming: dict[str, Any] = {"id": f"add-{path}", "aria_label": label, "data_adds": True}
        if holds_orders(option):
            choices = (menu or self.menu(option)).choices
            widget = select([Choice("", "Choose an order…"), *choices], "", name=f"{name}.do", **naming)
        elif menus.is_listed(option):
            choices = menus.plain_choices(option, self.rehearsal.month, self.rehearsal.man)
            widget = select([Choice("", "Choose one to add…"), *choices], "", name=name, **naming)
        elif option.kind == "group":
            return button("Add one", f"add:{path}", label=f"Add one to {option.label.lower()}")
        else:
            widget = control(name=name, value="", **naming)
        return tag("div", widget, button("Add", f"save:{path}"), id=f"adder-{path}", class_="item")

    def listed_order(self, option: Option, given: Draft, within: str, at: int) -> SafeString:
        path, order = f"{within}.{at}", form_of(option, given)
        name = getattr(order, "label", as_text(given.get("do")))
        head = tag("div", tag("h3", name), self.movers(within, at, name), class_="item")
        body = self.order(order, given, path) if order else self.problem(f"{path}.do")
        return tag("li", hidden(f"{path}.do", as_text(given.get("do"))), head, body, id=f"at-{path}", class_="order")

    def choice_of_order(
        self, option: Option, given: Draft, path: str, menu: menus.Menu, label: str, blank: str, *more: SafeString
    ) -> SafeString:
        order, key, choices = form_of(option, given), as_text(given.get("do")), menu.choices
        if key:
            choices = with_chosen(choices, key, getattr(order, "label", key))
        chooser = select([Choice("", blank), *choices], key, **self.naming(None, f"{path}.do"))
        head = self.framed(f"{path}.do", tag("label", label, for_=f"{path}.do"), chooser)
        body = joined([hidden(f"{path}.was", key), self.order(order, given, path, *more)]) if order else NOTHING
        return tag("div", head, body, id=f"at-{path}", class_="chosen")

    def order(self, order: type[Form], given: Draft, path: str, *more: SafeString) -> SafeString:
        about = tag("p", explanation(order), " ", self.rule_link(topic_of(order)), class_="helptext")
        fields = tag("div", *self.fields(order, given, path).values(), id=f"options-{path}", class_="options")
        folds = tag("div", self.conditions(as_group(given.get("when")), path), *more, id=f"more-{path}", class_="folds")
        return joined([about, fields, self.problem(path), self.verdict(path), folds])

    def conditions(self, given: Draft, order_path: str) -> SafeString:
        path = f"{order_path}.when"
        plain = not (given or self.troubled(path))
        if plain and path in self._unconditional:
            return self._unconditional[path]
        fields = tag("div", *self.fields(When, given, path).values(), class_="options pairs")
        drawn = fold(only_if(given), fields, id=path, opened=self.troubled(path))
        if plain:
            self._unconditional[path] = drawn
        return drawn

    def verdict(self, path: str) -> SafeString:
        verdict = self.rehearsal.verdicts.get(path)
        if verdict is None:
            return tag("p", "This order will not count until it is complete.", class_="verdict muted")
        if verdict.passed_over:
            return tag("p", "If all goes as planned, this is passed over.", class_="verdict muted")
        if self.troubled(path):
            return NOTHING
        if verdict.refusal:
            return tag("p", verdict.refusal, class_="verdict notice warning")
        badges = (tag("span", each, class_="badge") for each in menus.terms(verdict.preview))
        return tag("p", *badges, verdict.preview.note, class_="verdict")

    def closed(self, menu: menus.Menu, summary: str, path: str) -> SafeString:
        """The orders that he cannot give, and why."""
        reasons = (closed_by(reason, tuple(orders), self.rules) for reason, orders in menu.closed.items())
        return fold(summary, tag("dl", *reasons, class_="closed"), id=f"closed-{path}") if menu.closed else NOTHING
