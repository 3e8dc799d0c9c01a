from dataclasses import dataclass
from math import isclose
from typing import Any

from django import forms
from django.http import HttpRequest, HttpResponseBase

from characters.decisions import Decision
from characters.models import Character
from characters.month import Month
from characters.viewing import Viewpoint, game_page
from society.models.influence import Favour
from society.rules.influence import favours_of, pending, weigh
from society.tables.influence import Influence


@dataclass(frozen=True)
class Weighed:
    decision: Decision
    moved: int
    before: float
    after: float

    @property
    def foregone(self) -> bool:
        return isclose(min(self.before, self.after), 1)


class Picker(forms.Form):
    favours = forms.MultipleChoiceField(label="Your favours", required=False, widget=forms.CheckboxSelectMultiple)
    bribe = forms.ChoiceField(label="And a bribe, supposing that it works", required=False)
    side = forms.ChoiceField(label="Speak", required=False, choices={"for": "For", "against": "Against"})
    who = forms.ChoiceField(label="Whom", required=False)

    def __init__(self, month: Month, man: Character, query: Any) -> None:
        """Until he chooses, it weighs all that he has on his own behalf."""
        self.month, self.man = month, man
        self.held = {favour.key: favour for favour in favours_of(month, man)}
        super().__init__(query if "who" in query else {"who": man.key, "favours": list(self.held)}, label_suffix="")
        prices = enumerate(month.tables[Influence].bribes, 1)
        others = sorted((other for other in month.men() if other is not man), key=str)
        self.offer("favours", {key: self.described(favour) for key, favour in self.held.items()})
        self.offer("bribe", {"": "None"} | {str(level): f"Level {level}: {cost:,} crowns" for level, cost in prices})
        self.offer("who", {man.key: "Yourself"} | {other.key: other.name for other in others})

    def offer(self, name: str, choices: dict[str, str]) -> None:
        field: Any = self.fields[name]
        field.choices = choices

    @staticmethod
    def described(favour: Favour) -> str:
        lasts = f"until the end of {favour.until}" if favour.until else "keeps until spent"
        return f"Level {favour.level}: {favour.source or 'A favour'} ({lasts})"

    @property
    def party(self) -> Character:
        return self.month.living.get(self.cleaned_data["who"], self.man)

    def weighed(self) -> list[Weighed]:
        chosen = self.cleaned_data
        favours = [favour for key, favour in self.held.items() if key in chosen["favours"]]
        bribe = [Favour(level=int(chosen["bribe"] or 0))]
        sign, rows = 1 if chosen["side"] == "against" else -1, []
        for decision in pending(self.month, self.party):
            moved = weigh(favours, decision.level)[0] + weigh(bribe, decision.level)[0]
            rows.append(Weighed(decision, moved, decision.chance(), decision.chance(sign * moved)))
        return sorted(rows, key=lambda row: (row.after == row.before, -row.decision.level))


@game_page(needs="player")
def favours(request: HttpRequest, viewpoint: Viewpoint) -> HttpResponseBase:
    if viewpoint.me is None:
        return viewpoint.without_a_character(request)
    picker = Picker(viewpoint.month, viewpoint.me, request.GET)
    rows = picker.weighed() if picker.is_valid() else []
    personal = next((row.low for row in viewpoint.month.tables[Influence].personal if row.favour), None)
    return viewpoint.render(
        request,
        "society/offices/favours.html",
        picker=picker,
        rows=[row for row in rows if not row.foregone],
        foregone=[row.decision for row in rows if row.foregone],
        first_level=personal,
        renewed=viewpoint.month.date.season_start + 3,
    )
