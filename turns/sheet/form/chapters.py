"""A chapter's own part of the sheet. It may lay itself out, with a template `sheet/parts/<key>.html`.

That template is given `part`, as last saved; `typed`, as he wrote it; `problems`, by path; `fields`, each option as it
would otherwise be drawn; and `month`, `me` and `campaign`. Its buttons are those of `editing`.
"""

from collections.abc import Callable
from functools import cache
from typing import Any

from django.template import TemplateDoesNotExist
from django.template.loader import get_template
from django.utils.safestring import SafeString

from arcadia.campaigns.models import Campaign
from arcadia.engine.orders import Option, options
from arcadia.engine.rooms import topic_of
from characters.sheet import Part
from turns.sheet.form.fields import Pen, as_group, explanation
from turns.sheet.form.markup import NOTHING, joined, tag
from turns.sheet.form.menus import menu_of
from turns.sheet.parsing import holds_orders, orders_among


@cache
def _own_template(key: str) -> Any:
    try:
        return get_template(f"sheet/parts/{key}.html")
    except TemplateDoesNotExist:
        return None


class Fields(dict[str, SafeString]):
    """Draws a field only if a template asks for it."""

    def __init__(self, draw: Callable[[str], SafeString]) -> None:
        self.draw = draw

    def __missing__(self, name: str) -> SafeString:
        return self.draw(name)


class Chapter:
    def __init__(self, pen: Pen, kind: type[Part], campaign: Campaign) -> None:
        rehearsal = pen.rehearsal
        self.pen, self.kind, self.campaign = pen, kind, campaign
        self.options = {option.name: option for option in options(kind)}
        self.part: Part = getattr(rehearsal.parsed.sheet, kind.key)
        self.typed = as_group(rehearsal.parsed.draft.get(kind.key))
        self.advice = self.part.advice(rehearsal.month, rehearsal.man)
        # Away from Paris, a part is most of what he has to decide.
        away = not rehearsal.man.in_paris and kind.concerns(rehearsal.month, rehearsal.man)
        self.opened = pen.troubled(kind.key) or bool(self.part.orders()) or away
        self.key, self.label, self.fields = kind.key, kind.label, Fields(self._field)
        for name, option in self.options.items():
            if holds_orders(option) and f"{kind.key}.{name}" not in rehearsal.parsed.orders:
                self.draw_order(name)

    def draw_order(self, name: str) -> None:
        if name in self.options:
            self.fields[name] = self._choice(self.options[name])

    def body(self) -> SafeString:
        pen, rehearsal = self.pen, self.pen.rehearsal
        about = tag("p", explanation(self.kind), " ", pen.rule_link(topic_of(self.kind)), class_="helptext")
        advice = tag("ul", *(tag("li", each) for each in self.advice), id=f"advice-{self.key}", class_="notice advice")
        if template := _own_template(self.key):
            context = {"part": self.part, "typed": self.typed, "fields": self.fields, "problems": rehearsal.problems}
            fields = template.render(
                context | {"month": rehearsal.month, "me": rehearsal.man, "campaign": self.campaign}
            )
        else:
            fields = joined(self.fields[name] for name in self.options)
        return joined([about, fields, pen.problem(self.key), advice if self.advice else NOTHING])

    def _field(self, name: str) -> SafeString:
        return self.pen.field(self.kind, self.options[name], self.typed, f"{self.key}.{name}")

    def _choice(self, option: Option) -> SafeString:
        month, man, given = self.pen.rehearsal.month, self.pen.rehearsal.man, as_group(self.typed.get(option.name))
        offered = [
            each for each in orders_among(option.forms).values() if self.kind.offers(month, man, option.name, each)
        ]
        if not (offered or given):
            return NOTHING
        path = f"{self.key}.{option.name}"
        menu = menu_of(offered, month, man, path)
        chooser = self.pen.choice_of_order(option, given, path, menu, option.label, "No order")
        return tag("div", chooser, self.pen.closed(menu, "Not open now", path), id=f"post-{path}", class_="order week")
