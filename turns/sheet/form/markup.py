"""HTML elements. A sheet has some hundreds, and a template for each would take longer than all the rest of the page."""

from collections.abc import Iterable
from functools import lru_cache
from html import escape
from typing import Any, NamedTuple

from django.utils.safestring import SafeString

NOTHING = SafeString("")
#: Most of a sheet is the same from one drawing to the next.
ATTRIBUTES_KEPT, LISTS_KEPT = 4096, 512


class Choice(NamedTuple):
    value: str
    label: str
    heading: str = ""


def joined(children: Iterable[Any]) -> SafeString:
    """Whatever is not already markup is escaped."""
    return SafeString(
        "".join([each if isinstance(each, SafeString) else escape(str(each)) for each in children if each])
    )


@lru_cache(maxsize=ATTRIBUTES_KEPT, typed=True)
def _attribute(name: str, value: str | int | None) -> str:
    if value is None or value is False:
        return ""
    name = name.rstrip("_").replace("_", "-")
    return f" {name}" if value is True else f' {name}="{escape(str(value))}"'


def _attributes(attributes: dict[str, Any]) -> str:
    return "".join(map(_attribute, attributes, attributes.values()))


def tag(element: str, /, *children: Any, **attributes: Any) -> SafeString:
    return SafeString(f"<{element}{_attributes(attributes)}>{joined(children)}</{element}>")


def control(**attributes: Any) -> SafeString:
    return SafeString(f"<input{_attributes(attributes)}>")


def hidden(name: str, value: Any) -> SafeString:
    return SafeString(f'<input type="hidden" name="{escape(name)}" value="{escape(str(value))}">')


def select(choices: Iterable[Choice], chosen: str, **attributes: Any) -> SafeString:
    return tag("select", _options(tuple(choices), chosen), **attributes)


@lru_cache(maxsize=LISTS_KEPT)
def _options(choices: tuple[Choice, ...], chosen: str) -> SafeString:
    written, under = [], ""
    for value, label, heading in choices:
        if heading != under:
            written.append("</optgroup>" * bool(under) + f'<optgroup label="{escape(heading)}">' * bool(heading))
            under = heading
        written.append(f'<option value="{escape(value)}"{" selected" * (value == chosen)}>{escape(label)}</option>')
    return SafeString("".join(written) + "</optgroup>" * bool(under))


def button(words: str, act: str, *, label: str | None = None) -> SafeString:
    return tag("button", words, name="act", value=act, id=act, aria_label=label, class_="small")


def fold(summary: str, *children: Any, id: str, opened: bool = False) -> SafeString:
    return tag("details", tag("summary", summary), *children, id=f"fold-{id}", class_="fold", open=opened)
