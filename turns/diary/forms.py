"""The forms for holding an occasion, and for going to one."""

from typing import Any

from django import forms
from django.http import QueryDict

from arcadia.engine.calendar import Date
from arcadia.text import CONTROL_CHARACTERS, clean_name, has_control_characters
from characters.models import Character
from characters.month import WEEKS, Month
from society.models.occasions import Occasion
from society.orders.occasions import LONGEST_ENTRY, GoToOccasion
from society.orders.outings import LONGEST_GUEST_LIST
from society.rules.fixtures import setting_of
from society.rules.guests import ANYONE, HIGHEST_LEVEL_OFFERED, OFFICERS, described, possible_guests
from society.rules.ladies import acknowledged
from society.rules.wagers import greatest_stake
from society.tables.occasions import LONGEST_WORDS
from turns.diary.listings import Listing, as_onlooker

MOST_CROWNS = 1_000_000


class Text(forms.CharField):
    def to_python(self, value: Any) -> str:
        """A browser counts the end of a line as one character, and sends two."""
        return (super().to_python(value) or "").replace("\r\n", "\n")

    def validate(self, value: str) -> None:
        super().validate(value)
        if has_control_characters(value):
            raise forms.ValidationError(CONTROL_CHARACTERS)


class Line(Text):
    def to_python(self, value: Any) -> str:
        return " ".join(part.strip() for part in super().to_python(value).splitlines())


class Name(forms.CharField):
    def to_python(self, value: Any) -> str:
        typed = super().to_python(value)
        return clean_name(typed) if typed else ""


class Figure(forms.IntegerField):
    """Left empty, it is 0."""

    def __init__(self, most: int = MOST_CROWNS, least: int = 0, **options: Any) -> None:
        super().__init__(min_value=least, max_value=most, required=False, **options)

    def clean(self, value: Any) -> int:
        return super().clean(value) or 0

    def prepare_value(self, value: Any) -> Any:
        return None if value == 0 else value


class OccasionForm(forms.Form):
    """What a player's occasion and the GM's have in common."""

    name = Name(label="Title", max_length=60, widget=forms.TextInput({"placeholder": "A masque for Mardi Gras"}))
    words = Line(label="A few words", max_length=LONGEST_WORDS, required=False, widget=forms.Textarea({"rows": 2}))
    month = forms.TypedChoiceField(coerce=Date.parse)
    week = forms.TypedChoiceField(coerce=int, choices=[(week, f"Week {week}") for week in WEEKS])
    contest = forms.ChoiceField(choices=[("", "None"), *Occasion.Contest.choices], required=False)
    fee = Figure(help_text="Crowns, from each man who comes.")
    level = forms.ChoiceField(label="Open to", required=False, initial=ANYONE)
    also = forms.MultipleChoiceField(label="And to", required=False, widget=forms.CheckboxSelectMultiple)

    def __init__(
        self, month: Month, months: list[Date], *args: Any, host: Character | None = None, **kwargs: Any
    ) -> None:
        super().__init__(*args, **kwargs)
        self.known, self.holder = month, host
        levels = [(str(level), described(level)) for level in range(2, HIGHEST_LEVEL_OFFERED + 1)]
        others = ((key, each) for key, each in possible_guests(month).items() if not isinstance(each, int | str))
        bodies = [(key, described(each)) for key, each in others if not isinstance(each, Character)]
        men = sorted((man for man in month.men() if man is not host), key=str)
        self.offer("month", [(each.iso, str(each)) for each in months])
        self.offer("level", [(ANYONE, described(ANYONE)), *levels, ("", "Only those ticked below")])
        self.offer("also", [(OFFICERS, described(OFFICERS)), *bodies, *((man.key, man.name) for man in men)])
        self.fields["month"].error_messages["invalid_choice"] = f"It can be from {months[0]} to {months[-1]}."

    def ticks_guests(self) -> bool:
        return bool(self["also"].errors) or any(each.data["selected"] for each in self["also"])

    def offer(self, name: str, choices: list[tuple[str, str]]) -> None:
        self.fields[name].choices = choices  # type: ignore[attr-defined]

    def clean(self) -> None:
        guests = self.cleaned_data["guests"] = [*filter(None, [self.cleaned_data.get("level")])]
        guests += self.cleaned_data.get("also", []) if guests != [ANYONE] else []
        if not guests and "level" in self.cleaned_data:
            self.add_error("level", "Nobody could come. Open it to a level, or tick some guests.")
        if len(guests) > LONGEST_GUEST_LIST:
            self.add_error("also", f"Tick at most {LONGEST_GUEST_LIST}.")


class HostingForm(OccasionForm):
    premises = forms.ChoiceField(label="At")
    purse = Figure(help_text="Crowns for the winner, which you put up on the day.")

    def __init__(self, month: Month, months: list[Date], *args: Any, host: Character) -> None:
        super().__init__(month, months, *args, host=host)
        self.places = places_of(month, host)
        self.offer("premises", list(self.places.items()))

    def clean(self) -> None:
        super().clean()
        if self.cleaned_data.get("purse") and not self.cleaned_data.get("contest"):
            self.add_error("purse", "A purse needs a contest.")

    def occasion(self) -> Occasion:
        given = self.cleaned_data
        own = ("name", "words", "month", "week", "contest", "fee", "guests", "premises", "purse")
        terms = {name: given[name] for name in own}
        return Occasion(host=self.holder, host_name=str(self.holder), place=self.places[given["premises"]], **terms)


def places_of(month: Month, host: Character) -> dict[str, str]:
    """Where he could hold one, by the kind of premises."""
    club, house = (setting_of(month, host, premises) for premises in Occasion.Premises.values)
    named = (club.name if club else "", f"{host}’s {house.name.lower()}" if house else "")
    return {premises: name for premises, name in zip(Occasion.Premises.values, named, strict=True) if name}


class GoingForm(forms.Form):
    """It has only the fields that mean something at this occasion."""

    compete = forms.BooleanField(required=False)
    entry = Text(label="Your entry", max_length=LONGEST_ENTRY, required=False, widget=forms.Textarea({"rows": 4}))
    vote = forms.ChoiceField(label="Vote for", required=False)
    stake = Figure(label="Wager")
    on = forms.ChoiceField(required=False)
    carouse = forms.BooleanField(required=False)
    with_lady = forms.BooleanField(label="Bring my lady", required=False)
    quietly = forms.BooleanField(label="Keep my name out of the diary", required=False)

    def __init__(self, month: Month, man: Character, listing: Listing, posted: QueryDict | None) -> None:
        given = listing.order or GoToOccasion(occasion=listing.occasion.key)
        super().__init__(posted, initial={name: getattr(given, name) for name in self.base_fields})
        self.month, self.man, self.given = month, man, given
        entered = [each.man for each in listing.competitors if each.man is not man]
        rest = sorted((each for each in month.in_paris() if each is not man and each not in entered), key=str)
        groups = (("Entered so far", entered), ("Anyone else", rest))
        men = [(heading, [(each.key, each.name) for each in group]) for heading, group in groups if group]
        self.fields["vote"].choices = [("", "Nobody"), *men]  # type: ignore[attr-defined]
        self.fields["on"].choices = [("", "Myself, or else one by lot"), *men]  # type: ignore[attr-defined]
        self.fields["stake"].help_text = f"Up to {greatest_stake(month, man):,} crowns."
        self.fields["entry"].help_text = "A few lines, which enter you and are printed. Leave it empty only to watch."
        for name in list(self.fields):
            if not (given.applies(month, name, {"occasion": given.occasion}) or getattr(given, name)):
                del self.fields[name]
        if not (acknowledged(month, man) or given.with_lady):
            del self.fields["with_lady"]

    def order(self) -> GoToOccasion:
        return GoToOccasion(occasion=self.given.occasion, when=self.given.when, **self.cleaned_data)

    def clean(self) -> None:
        if not self.errors and (refusal := as_onlooker(self.order()).check(self.month, self.man)):
            raise forms.ValidationError(refusal)
