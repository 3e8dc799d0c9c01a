"""What the sheet shows, as plain values. `{{ widget }}` draws one with its template, which is given its attributes."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import ClassVar, NamedTuple

from django.template.loader import render_to_string


class Choice(NamedTuple):
    value: str
    label: str
    heading: str = ""


@dataclass(kw_only=True)
class Widget:
    #: In `templates/turns/sheet/widgets/`.
    template: ClassVar[str]

    name: str

    def __str__(self) -> str:
        return render_to_string(f"turns/sheet/widgets/{self.template}.html", vars(self))


@dataclass(kw_only=True)
class Hidden(Widget):
    template = "hidden"

    value: str


@dataclass(kw_only=True)
class Field(Widget):
    label: str
    help: str = ""
    problem: str = ""
    #: Whether what is around it says what it is, so that only a screen reader needs its label.
    bare: bool = False


@dataclass(kw_only=True)
class TextBox(Field):
    template = "text_box"

    value: str
    placeholder: str = ""
    number: bool = False
    #: A phone's numeric keypad has no minus sign.
    keypad: bool = False


@dataclass(kw_only=True)
class TextArea(Field):
    template = "text_area"

    value: str


@dataclass(kw_only=True)
class Checkbox(Field):
    template = "checkbox"

    checked: bool
    checked_by_default: bool


@dataclass(kw_only=True)
class Select(Field):
    template = "select"

    choices: Sequence[Choice]
    chosen: str


@dataclass(kw_only=True)
class Group(Field):
    template = "group"

    fields: Sequence[Widget]
    #: One that he need not fill in is a fold.
    optional: bool
    opened: bool = False


@dataclass(kw_only=True)
class Adder(Widget):
    """Adds to the list called `name`: one of its `choices`, what he types in its `box`, or else a blank item."""

    template = "adder"

    label: str
    #: The input by which a browser with no script sends the choice.
    input_name: str = ""
    choices: Sequence[Choice] = ()
    box: Widget | None = None


@dataclass(kw_only=True)
class Item(Widget):
    template = "item"

    label: str
    first: bool
    #: A card has its label as a heading, above its fields. Otherwise it is one line.
    card: bool = False
    hidden: Hidden | None = None
    fields: Sequence[Widget] = ()
    details: "OrderDetails | None" = None
    problem: str = ""


@dataclass(kw_only=True)
class Listing(Field):
    template = "listing"

    keys: Sequence[str]
    items: Sequence[Item]
    #: `None` when the list is full.
    adder: Adder | None
    most: int | None


class Outlook(NamedTuple):
    """What is said under an order."""

    tone: str = ""
    words: str = ""
    badges: Sequence[str] = ()


@dataclass(kw_only=True)
class OrderDetails(Widget):
    template = "order_details"

    about: str
    rules_url: str
    fields: Sequence[Widget]
    problem: str
    outlook: Outlook | None
    conditions: Group
    otherwise: Adder | None = None


@dataclass(kw_only=True)
class OrderChoice(Widget):
    template = "order_choice"

    select: Select
    details: OrderDetails | None


@dataclass(kw_only=True)
class ClosedOrders(Widget):
    template = "closed_orders"

    label: str
    #: By the reason, each order's label and the address of its rules.
    reasons: dict[str, list[tuple[str, str]]]


@dataclass(kw_only=True)
class Week(Widget):
    template = "week"

    label: str
    alternatives: Sequence[OrderChoice]
    note: str


@dataclass(kw_only=True)
class Post(Widget):
    """A place for one order in a chapter, such as an official's."""

    template = "post"

    choice: OrderChoice
    closed: ClosedOrders
