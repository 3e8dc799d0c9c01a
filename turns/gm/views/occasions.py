from typing import Any

from django import forms
from django.contrib import messages
from django.http import HttpRequest, HttpResponseBase, QueryDict
from django.urls import path
from django.views.decorators.http import require_POST
from msgspec import structs

from arcadia.engine.calendar import Date
from arcadia.errors import RefusedError
from arcadia.writes import stamps
from characters.month import Month
from characters.viewing import month_seen_by
from society.models.influence import HIGHEST_FAVOUR
from society.proceedings import PLACES
from society.rules.guests import ANYONE
from society.tables.occasions import LONGEST_WORDS, Occasions, Prize, Prizes, Programme
from turns.diary.announcing import open_months
from turns.diary.forms import Figure, Line, Name, OccasionForm
from turns.diary.listings import Diary
from turns.gm import occasions, rulings
from turns.gm.desk import Desk, DeskError
from turns.gm.views.base import back, desk_page, posted, show

RECIPIENTS = {"all": "All who come", "first": "First", "second": "Second", "third": "Third"}
USUAL_PRIZES = ("crowns", "status", "favour")
#: What a new occasion starts from.
USUAL = Programme(
    name="",
    host="the King",
    place="the Louvre",
    all=Prize(status=1),
    first=Prize(status=4),
    second=Prize(status=2),
    third=Prize(status=1),
)


class PrizeForm(forms.Form):
    crowns = Figure(least=-1_000_000)
    status = Figure(100, -100, label="SP")
    favour = Figure(HIGHEST_FAVOUR, label="Favour")
    cause = forms.ChoiceField(label="Cause against", required=False)
    illness = forms.BooleanField(label="An illness", required=False)
    posting = Figure(120, label="Months at the frontier")
    disgrace = forms.BooleanField(label="The frontier, until mentioned or promoted", required=False)
    story = Line(max_length=LONGEST_WORDS, required=False, help_text="For the gazette. {name} stands for him.")

    def __init__(self, month: Month, recipient: str, given: Prize | None, sent: QueryDict | None) -> None:
        super().__init__(sent, prefix=recipient, initial=structs.asdict(given or Prize()))
        self.heading = RECIPIENTS[recipient]
        men = sorted(month.men(), key=str)
        self.fields["cause"].choices = [("", "—"), *((man.key, man.name) for man in men)]  # type: ignore[attr-defined]

    def usual(self) -> list[forms.BoundField]:
        return [self[name] for name in USUAL_PRIZES]

    def others(self) -> list[forms.BoundField]:
        return [field for field in self if field.name not in USUAL_PRIZES]

    def has_others(self) -> bool:
        return any(field.value() or field.errors for field in self.others())

    def prize(self) -> Prize | None:
        prize = Prize(**self.cleaned_data)
        return None if prize == Prize() else prize


class StagingForm(OccasionForm):
    host = Name(max_length=60, help_text="Any NPC, as he would be named in a sentence.")
    place = Name(max_length=60)
    fee_per_level = Figure(10_000, label="And for each SL")
    keep = forms.ChoiceField(
        label="Afterwards",
        required=False,
        choices=[("", "Forget it"), ("save", "Save it, to use again"), ("yearly", "Have it return each year")],
    )

    def __init__(self, month: Month, months: list[Date], like: Programme, sent: QueryDict | None) -> None:
        level = next((entry for entry in like.guests if entry == ANYONE or entry.isdecimal()), "")
        initial = structs.asdict(like) | {"month": months[0].iso, "level": level, "also": list(like.guests)}
        super().__init__(month, months, sent, initial=initial)
        self.prizes = {name: PrizeForm(month, name, getattr(like, name), sent) for name in Prizes.__struct_fields__}

    def is_valid(self) -> bool:
        return all([super().is_valid(), *(form.is_valid() for form in self.prizes.values())])

    def clean(self) -> None:
        super().clean()
        if self.cleaned_data.get("keep") and set(self.cleaned_data["guests"]) & set(self.known.living):
            self.add_error("keep", "A guest list with names on it cannot be saved, since men come and go.")

    def programme(self) -> Programme:
        given = self.cleaned_data
        own = ("name", "words", "host", "place", "week", "contest", "fee", "fee_per_level")
        prizes: dict[str, Any] = {
            name: form.prize() for name, form in self.prizes.items() if given["contest"] or name == "all"
        }
        month = given["month"].month if given["keep"] == "yearly" else 0
        return Programme(**{name: given[name] for name in own}, **prizes, month=month, guests=tuple(given["guests"]))


class VerdictForm(forms.Form):
    def __init__(self, judging: occasions.Judging, sent: QueryDict | None) -> None:
        super().__init__(sent, initial=dict(zip(PLACES, judging.verdict, strict=False)))
        choices = [("", "Leave it to the vote"), *((man.key, man.name) for man, _ in judging.entries)]
        self.fields.update({place: forms.ChoiceField(choices=choices, required=False) for place in PLACES})

    def placed(self) -> list[str]:
        return [key for place in PLACES if (key := self.cleaned_data.get(place))]

    def clean(self) -> None:
        placed = self.placed()
        if len(set(placed)) < len(placed):
            raise forms.ValidationError("A man can have only one place.")
        if not all(self.cleaned_data.get(place) for place in PLACES[: len(placed)]):
            raise forms.ValidationError("Give the places in order, from the first.")


@desk_page
def diary(request: HttpRequest, desk: Desk) -> HttpResponseBase:
    diary = Diary(month_seen_by(desk.campaign), desk.turn)
    return show(
        request,
        desk,
        "occasions",
        "Occasions",
        listings=[diary.listing(each) for each in diary.in_order()],
        judged=[each.occasion.key for each in occasions.to_judge(desk)],
        saved=occasions.saved(desk),
        calendar=diary.month.tables[Occasions].calendar,
        calendar_is_on=diary.month.switches.calendar,
    )


@desk_page
def stage(request: HttpRequest, desk: Desk) -> HttpResponseBase:
    month = month_seen_by(desk.campaign)
    like = (month.tables[Occasions].calendar | occasions.saved(desk)).get(request.GET.get("like", ""), USUAL)
    form = StagingForm(month, open_months(desk.turn), like, posted(request))
    if form.is_valid():
        try:
            given = form.cleaned_data
            occasion = occasions.stage(desk, form.programme(), given["month"], save=bool(given["keep"]))
        except RefusedError as error:
            form.add_error(None, str(error))
        else:
            messages.success(request, f"{occasion} is in the diary for week {occasion.week} of {occasion.month}.")
            return back(desk, "desk_occasions")
    return show(request, desk, "occasion", "Stage an occasion", form=form)


@desk_page
@require_POST
def call_off(request: HttpRequest, desk: Desk, key: str) -> HttpResponseBase:
    messages.success(request, f"{occasions.call_off(desk, key)} is called off. Nobody has paid anything.")
    return back(desk, "desk_occasions")


@desk_page
@require_POST
def forget(request: HttpRequest, desk: Desk, key: str) -> HttpResponseBase:
    occasions.forget(desk, key)
    messages.success(request, "It is no longer saved.")
    return back(desk, "desk_occasions")


@desk_page
def judge(request: HttpRequest, desk: Desk, key: str) -> HttpResponseBase:
    judging = next((each for each in occasions.to_judge(desk) if each.occasion.key == key), None)
    if judging is None:
        raise DeskError("That occasion has no entries to judge.")
    form, read = (
        VerdictForm(judging, posted(request)),
        {"The entries": [f"{man}: {text}" for man, text in judging.entries]},
    )
    if not form.is_valid():
        return show(request, desk, "judging", f"Judge {judging.occasion.called}", form=form, judging=judging, read=read)
    stamps.require_unchanged(request, read, "An entry")
    rulings.rule(desk, judging.ruling(form.placed()))
    messages.success(request, "Your verdict will be given on the day.")
    return back(desk)


urlpatterns = [
    path("occasions/", diary, name="desk_occasions"),
    path("occasions/new/", stage, name="desk_occasion"),
    path("occasions/<slug:key>/call-off/", call_off, name="desk_occasion_call_off"),
    path("occasions/<slug:key>/forget/", forget, name="desk_occasion_forget"),
    path("occasions/<slug:key>/judge/", judge, name="desk_occasion_judge"),
]
