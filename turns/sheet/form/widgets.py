"""What the sheet shows, as plain values. `{{ widget }}` draws one with its template, which is given its attributes."""

from functools import lru_cache
from typing import ClassVar, NamedTuple

from django.template.loader import render_to_string
from msgspec import Struct, structs

DRAWINGS_KEPT = 1024


class Choice(Struct, frozen=True, gc=False):
    value: str
    label: str
    heading: str = ""


class Widget(Struct, frozen=True, kw_only=True, cache_hash=True):
    #: In `templates/turns/sheet/widgets/`.
    template: ClassVar[str]

    name: str

    def __str__(self) -> str:
        return drawn(self)


@lru_cache(maxsize=DRAWINGS_KEPT)
def drawn(widget: Widget) -> str:
    """A template sees nothing but its widget, and most widgets are the same from one save or player to the next."""
    return render_to_string(f"turns/sheet/widgets/{widget.template}.html", structs.asdict(widget))


class Hidden(Widget, frozen=True, kw_only=True):
    template = "hidden"

    value: str


class Field(Widget, frozen=True, kw_only=True):
    label: str
    help: str = ""
    problem: str = ""
    #: Whether what is around it says what it is, so that only a screen reader needs its label.
    bare: bool = False


class TextBox(Field, frozen=True, kw_only=True):
    template = "text_box"

    value: str
    placeholder: str = ""
    number: bool = False
    #: A phone's numeric keypad has no minus sign.
    keypad: bool = False


class TextArea(Field, frozen=True, kw_only=True):
    template = "text_area"

    value: str


class Checkbox(Field, frozen=True, kw_only=True):
    template = "checkbox"

    checked: bool
    checked_by_default: bool


class Select(Field, frozen=True, kw_only=True):
    template = "select"

    choices: tuple[Choice, ...]
    chosen: str


class Group(Field, frozen=True, kw_only=True):
    template = "group"

    fields: tuple[Widget, ...]
    #: One that he need not fill in is a fold.
    optional: bool
    opened: bool = False


class Adder(Widget, frozen=True, kw_only=True):
    """Adds to the list called `name`: one of its `choices`, what he types in its `box`, or else a blank item."""

    template = "adder"

    label: str
    #: The input by which a browser with no script sends the choice.
    input_name: str = ""
    choices: tuple[Choice, ...] = ()
    box: Widget | None = None


class Item(Widget, frozen=True, kw_only=True):
    template = "item"

    label: str
    first: bool
    #: A card has its label as a heading, above its fields. Otherwise it is one line.
    card: bool = False
    hidden: Hidden | None = None
    fields: tuple[Widget, ...] = ()
    details: "OrderDetails | None" = None
    problem: str = ""


class Listing(Field, frozen=True, kw_only=True):
    template = "listing"

    keys: tuple[str, ...]
    items: tuple[Item, ...]
    #: `None` when the list is full.
    adder: Adder | None
    most: int | None


class Outlook(NamedTuple):
    """What is said under an order."""

    tone: str = ""
    words: str = ""
    badges: tuple[str, ...] = ()


class OrderDetails(Widget, frozen=True, kw_only=True):
    template = "order_details"

    about: str
    rules_url: str
    fields: tuple[Widget, ...]
    problem: str
    outlook: Outlook | None
    conditions: Group
    colour: Group | None = None
    otherwise: Adder | None = None


class OrderChoice(Widget, frozen=True, kw_only=True):
    template = "order_choice"

    select: Select
    details: OrderDetails | None


class ClosedOrders(Widget, frozen=True, kw_only=True):
    template = "closed_orders"

    label: str
    #: By the reason, each order's label and the address of its rules.
    reasons: tuple[tuple[str, tuple[tuple[str, str], ...]], ...]


class Week(Widget, frozen=True, kw_only=True):
    template = "week"

    label: str
    alternatives: tuple[OrderChoice, ...]
    note: str


class Post(Widget, frozen=True, kw_only=True):
    """A place for one order in a chapter, such as an official's."""

    template = "post"

    choice: OrderChoice
    closed: ClosedOrders
