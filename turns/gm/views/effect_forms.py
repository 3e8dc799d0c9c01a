"""A form for each kind of effect, which may be for one man or many."""

from collections.abc import Sequence
from itertools import groupby
from typing import Any, NamedTuple

from django import forms

from arcadia.campaigns.models import token
from characters.models import Character
from society.models.influence import HIGHEST_FAVOUR
from turns.gm.groups import Group
from turns.gm.views.base import reason_field
from turns.rules.rulings import Cause, Crowns, Effect, Favour, Frontier, Illness, Status, Story

LONGEST_STORY = 2000


class EffectForm(forms.Form):
    #: Made when the form is drawn, so that sending it twice adds one effect.
    key = forms.SlugField(max_length=32, initial=token, widget=forms.HiddenInput)
    man = forms.ChoiceField(label="For", required=False)
    group = forms.ChoiceField(label="Or for a body of men", required=False)
    men = forms.MultipleChoiceField(label="Or for a list", required=False, widget=forms.CheckboxSelectMultiple)
    reason = reason_field()

    effect: type[Effect]
    settled: Sequence[str] = ()
    #: The fields that say whom it is for.
    WHO = ("man", "group", "men")

    def __init__(self, men: Sequence[Character], groups: Sequence[Group], *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self.groups = {group.key: group.men for group in groups}
        self.fields["reason"] = self.fields.pop("reason")  # Last, after the effect's own fields.
        names: list[Any] = [(man.key, man.name) for man in men]
        bodies: list[Any] = [
            (heading, [(group.key, f"{group.name} ({len(group.men)})") for group in each])
            for heading, each in groupby(groups, key=lambda group: group.heading)
        ]
        for name, field in self.fields.items():
            if isinstance(field, forms.ChoiceField):
                field.choices = names if name == "men" else [("", "—"), *(bodies if name == "group" else names)]

    def address_to(self, keys: Sequence[str]) -> None:
        """For a page that knows whom it is for, and so does not ask."""
        for name in self.WHO:
            del self.fields[name]
        self.settled = keys

    @property
    def chosen(self) -> list[str]:
        given = self.cleaned_data
        named = [
            *self.settled,
            given.get("man", ""),
            *self.groups.get(given.get("group", ""), []),
            *given.get("men", []),
        ]
        return list(dict.fromkeys(filter(None, named)))

    @property
    def terms(self) -> dict[str, Any]:
        return {name: value for name, value in self.cleaned_data.items() if name not in ("key", *self.WHO)}

    def clean(self) -> dict[str, Any]:
        if not self.errors and not self.effects():
            raise forms.ValidationError("Say whom it is for.")
        return self.cleaned_data

    def effects(self) -> list[Effect]:
        return [self.effect(man=key, **self.terms) for key in self.chosen]


class CrownsForm(EffectForm):
    effect = Crowns
    crowns = forms.IntegerField(min_value=-1_000_000, max_value=1_000_000, help_text="A fine is a negative number.")


class StatusForm(EffectForm):
    effect = Status
    status = forms.IntegerField(label="Status points", min_value=-999, max_value=999)


class FavourForm(EffectForm):
    effect = Favour
    level = forms.IntegerField(min_value=1, max_value=HIGHEST_FAVOUR)


class CauseForm(EffectForm):
    effect = Cause
    against = forms.ChoiceField()

    def clean_against(self) -> str:
        against: str = self.cleaned_data["against"]
        if self.chosen == [against]:
            raise forms.ValidationError("He cannot have cause against himself.")
        return against

    def effects(self) -> list[Effect]:
        """A whole regiment may have cause against one of its own."""
        return [each for each in super().effects() if each.man != self.cleaned_data["against"]]


class IllnessForm(EffectForm):
    effect = Illness


class PostingForm(EffectForm):
    effect = Frontier
    months = forms.IntegerField(
        min_value=1, max_value=120, required=False, help_text="Leave it empty for “until mentioned or promoted”."
    )


class StoryForm(EffectForm):
    man = forms.ChoiceField(label="About", required=False)
    text = forms.CharField(label="The story", max_length=LONGEST_STORY, widget=forms.Textarea({"rows": 4}))

    def effects(self) -> list[Effect]:
        """It is printed once, however many it is about."""
        first, *others = self.chosen or [""]
        return [Story(man=first, others=tuple(others), **self.terms)]


class Offer(NamedTuple):
    label: str
    form: type[EffectForm]


OFFERS = {
    "crowns": Offer("Crowns", CrownsForm),
    "status": Offer("Status points", StatusForm),
    "favour": Offer("A favour", FavourForm),
    "cause": Offer("Cause for a duel", CauseForm),
    "illness": Offer("An illness", IllnessForm),
    "posting": Offer("A posting", PostingForm),
    "story": Offer("A story", StoryForm),
}
