"""A chapter's own part of the sheet. It may lay itself out, with a template `sheet/parts/<key>.html`.

That template is given `part`, as last saved; `typed`, as he wrote it; `problems`, by path; `keys`, which name its
inputs; `fields`, each option's widget; and `month`, `me` and `campaign`. Its buttons are those of `arcadia.inputs`.
"""

from django.template.loader import render_to_string

from arcadia.campaigns.models import Campaign
from arcadia.engine.orders import Option, options
from characters.sheet import Part
from turns.sheet.form.fields import FieldBuilder, explanation
from turns.sheet.form.menus import menu_of
from turns.sheet.form.widgets import Post, Widget
from turns.sheet.parsing import as_group, holds_orders, orders_among


class Chapter:
    def __init__(self, build: FieldBuilder, kind: type[Part], campaign: Campaign) -> None:
        rehearsal = build.rehearsal
        self.build, self.kind, self.campaign = build, kind, campaign
        self.key, self.label = kind.key, kind.label
        self.about, self.rules_url, self.problem = explanation(kind), build.rules_url(kind), build.problem(kind.key)
        self.part: Part = getattr(rehearsal.parsed.sheet, kind.key)
        self.typed = as_group(rehearsal.parsed.draft.get(kind.key))
        self.advice = self.part.advice(rehearsal.month, rehearsal.man)
        # Away from Paris, a part is most of what he has to decide.
        away = not rehearsal.man.in_paris and kind.concerns(rehearsal.month, rehearsal.man)
        self.opened = build.has_problems(kind.key) or bool(self.part.orders()) or away
        self.options = {option.name: option for option in options(kind)}
        self.fields: dict[str, Widget | str] = dict.fromkeys(self.options, "")
        for name in self.options:
            # An order that he has given waits for its own moment in the rehearsal.
            if f"{kind.key}.{name}" not in rehearsal.parsed.orders:
                self.build_field(name)

    def build_field(self, name: str) -> None:
        if option := self.options.get(name):
            path = f"{self.key}.{name}"
            is_post = holds_orders(option) and not option.many
            self.fields[name] = (
                self._post(option, path) if is_post else self.build.field(self.kind, option, self.typed, path)
            )

    def body(self) -> str:
        rehearsal = self.build.rehearsal
        context = {
            "part": self.part,
            "typed": self.typed,
            "fields": self.fields,
            "keys": self.build.keys,
            "problems": rehearsal.problems,
            "month": rehearsal.month,
            "me": rehearsal.man,
            "campaign": self.campaign,
        }
        return render_to_string([f"sheet/parts/{self.key}.html", "turns/sheet/widgets/part.html"], context)

    def _post(self, option: Option, path: str) -> Post | str:
        build, given = self.build, as_group(self.typed.get(option.name))
        month, man = build.rehearsal.month, build.rehearsal.man
        orders = orders_among(option.forms).values()
        offered = [each for each in orders if self.kind.offers(month, man, option.name, each)]
        if not (offered or given):
            return ""
        menu = menu_of(offered, month, man, path)
        choice = build.order_choice(option, given, path, menu, option.label, "No order")
        return Post(name=path, choice=choice, closed=build.closed_orders(menu, "Not open now", path))
