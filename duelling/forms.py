from collections.abc import Mapping, Sequence
from decimal import Decimal
from typing import Any, get_args

from django import forms
from msgspec.structs import replace

from arcadia.engine.tables import Tables
from characters.models import Weapon
from duelling.models import SavedPlan
from duelling.orders.duels import LONGEST_PLAN, RoutineKey
from duelling.rules.fight import Fighter
from duelling.rules.hall import as_fighter
from duelling.tables.hall import Hall, Partner

OWN_DEVISING = "typed"
HIGHEST_ABILITY = 30


def ability(label: str) -> forms.IntegerField:
    return forms.IntegerField(label=label, min_value=1, max_value=HIGHEST_ABILITY)


def skill() -> forms.DecimalField:
    return forms.DecimalField(label="Expertise", min_value=0, max_value=HIGHEST_ABILITY, step_size=Decimal("0.25"))


def threshold(label: str) -> forms.IntegerField:
    return forms.IntegerField(label=label, required=False, min_value=0, help_text="Endurance. Empty for half.")


class BoutForm(forms.Form):
    weapon = forms.ChoiceField(choices=Weapon.choices)
    strength = ability("Strength")
    constitution = ability("Constitution")
    expertise = skill()
    endurance = forms.IntegerField(
        label="Start at", required=False, min_value=1, help_text="Endurance. Empty for full."
    )
    surrender_below = threshold("Surrender below")

    partner = forms.ChoiceField(label="Your opponent")
    his_weapon = forms.ChoiceField(label="Weapon", choices=Weapon.choices)
    his_strength = ability("Strength")
    his_constitution = ability("Constitution")
    his_expertise = skill()
    his_plan = forms.ChoiceField(label="Plan", required=False)
    his_surrender_below = threshold("Surrenders below")
    to_the_death = forms.BooleanField(required=False)

    name = forms.CharField(label="A name for this plan", max_length=40, required=False)

    def __init__(self, typed: dict[str, Any], tables: Tables, saved: Sequence[SavedPlan]) -> None:
        super().__init__(typed, label_suffix="")
        self.tables, self.saved = tables, saved
        stock = [(key, each.name) for key, each in tables[Hall].partners.items()]
        plans = [(plan.name, plan.name) for plan in saved]
        self._offer("partner", [*stock, (OWN_DEVISING, "One whom I describe")])
        self._offer("his_plan", [("", "His weapon’s default"), *plans])
        if self.stock:
            for name in [name for name in self.fields if name.startswith("his_")]:
                del self.fields[name]

    @property
    def stock(self) -> Partner | None:
        return self.tables[Hall].partners.get(self.data.get("partner", ""))

    @property
    def his_arm(self) -> str:
        return self.stock.weapon if self.stock else str(self.data.get("his_weapon", ""))

    def fighters(self, name: str, routines: Sequence[str]) -> tuple[Fighter, Fighter]:
        given = self.cleaned_data
        man = as_fighter(self.tables, self._described("", name, routines), given["surrender_below"])
        his_routines = next((plan.routines for plan in self.saved if plan.name == given.get("his_plan")), ())
        partner = self.stock or self._described("his_", "The stranger", his_routines)
        return (
            replace(man, endurance=min(given["endurance"] or man.endurance, man.endurance)),
            as_fighter(self.tables, partner, given.get("his_surrender_below")),
        )

    def _described(self, whose: str, name: str, routines: Sequence[str]) -> Partner:
        strength, constitution, expertise, weapon = (
            self.cleaned_data[whose + field] for field in ("strength", "constitution", "expertise", "weapon")
        )
        return Partner(name, strength, constitution, float(expertise), weapon, routines=tuple(routines))

    def _offer(self, name: str, choices: list[tuple[str, str]]) -> None:
        field = self.fields[name]
        assert isinstance(field, forms.ChoiceField)
        field.choices = choices


def known_routines(listed: Mapping[str, object]) -> dict[str, str]:
    """Those items of a list, by their keys, that are routines."""
    known = [(item, str(routine)) for item, routine in listed.items() if routine in get_args(RoutineKey)]
    return dict(known[:LONGEST_PLAN])
