"""Effects, and the answers to what waits in the queue."""

from typing import Any, NamedTuple

from django import forms
from django.contrib import messages
from django.http import Http404, HttpRequest, HttpResponseBase
from django.shortcuts import get_object_or_404
from django.urls import path
from django.views.decorators.http import require_POST

from arcadia.campaigns.models import token
from arcadia.writes.stamps import rely_on, require_unchanged
from characters.models import Character
from society.models.influence import HIGHEST_FAVOUR
from turns.gazette.press.column import unprinted
from turns.gm import rulings
from turns.gm.desk import Desk, DeskError
from turns.gm.press import pass_verdict
from turns.gm.queue import special_order
from turns.gm.views.base import back, desk_page, posted, reason_field, show
from turns.models.press import Piece
from turns.rules import rulings as effects

LONGEST_STORY = 2000


class EffectForm(forms.Form):
    #: Made when the form is drawn, so that sending it twice adds one effect.
    key = forms.SlugField(max_length=32, initial=token, widget=forms.HiddenInput)
    man = forms.ChoiceField(label="For")
    reason = reason_field()

    def __init__(self, men: list[tuple[str, str]], *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self.fields["reason"] = self.fields.pop("reason")  # Last, after the effect's own fields.
        for field in self.fields.values():
            if isinstance(field, forms.ChoiceField):
                field.choices = [("", "—"), *men]


class CrownsForm(EffectForm):
    crowns = forms.IntegerField(min_value=-1_000_000, max_value=1_000_000, help_text="A fine is a negative number.")


class StatusForm(EffectForm):
    status = forms.IntegerField(label="Status points", min_value=-999, max_value=999)


class FavourForm(EffectForm):
    level = forms.IntegerField(min_value=1, max_value=HIGHEST_FAVOUR)


class CauseForm(EffectForm):
    against = forms.ChoiceField()

    def clean_against(self) -> str:
        against: str = self.cleaned_data["against"]
        if against == self.cleaned_data.get("man"):
            raise forms.ValidationError("He cannot have cause against himself.")
        return against


class PostingForm(EffectForm):
    months = forms.IntegerField(
        min_value=1, max_value=120, required=False, help_text="Leave it empty for “until mentioned or promoted”."
    )


class StoryForm(EffectForm):
    man = forms.ChoiceField(label="About", required=False)
    text = forms.CharField(label="The story", max_length=LONGEST_STORY, widget=forms.Textarea({"rows": 4}))


class Offer(NamedTuple):
    label: str
    effect: type[effects.Effect]
    form: type[EffectForm]


OFFERS = {
    "crowns": Offer("Crowns", effects.Crowns, CrownsForm),
    "status": Offer("Status points", effects.Status, StatusForm),
    "favour": Offer("A favour", effects.Favour, FavourForm),
    "cause": Offer("Cause for a duel", effects.Cause, CauseForm),
    "illness": Offer("An illness", effects.Illness, EffectForm),
    "posting": Offer("A posting", effects.Frontier, PostingForm),
    "story": Offer("A story", effects.Story, StoryForm),
}


class AnswerForm(forms.Form):
    text = forms.CharField(
        label="Your answer",
        max_length=LONGEST_STORY,
        widget=forms.Textarea({"rows": 4}),
        help_text="It goes in his report. If his order gains or costs him anything, add that as an effect.",
    )


@desk_page
def effect(request: HttpRequest, desk: Desk, kind: str) -> HttpResponseBase:
    if kind not in OFFERS:
        raise Http404
    men = Character.objects.filter(Character.live, campaign=desk.campaign, arrived__lte=desk.turn.month)
    choices = list(men.order_by("name").values_list("key", "name"))
    form = OFFERS[kind].form(choices, posted(request), initial={"man": request.GET.get("man")})
    if not form.is_valid():
        return show(request, desk, "effect", "Add an effect", form=form, offers=OFFERS, kind=kind)
    rulings.add_effect(desk, form.cleaned_data.pop("key"), OFFERS[kind].effect(**form.cleaned_data))
    messages.success(request, f"It will happen as {desk.turn} opens.")
    return back(desk)


@desk_page
def special(request: HttpRequest, desk: Desk, key: str) -> HttpResponseBase:
    orders, form = get_object_or_404(desk.turn.orders, character__key=key), AnswerForm(posted(request))
    man, asked = orders.character, special_order(orders)
    rely_on(request, {"His order": asked} | rulings.standing_on(desk, key), f"The special order of {man}")
    if not form.is_valid():
        return show(request, desk, "special", f"Special order from {man}", form=form, text=asked)
    rulings.answer_special(desk, man, form.cleaned_data["text"], asked)
    messages.success(request, f"{man} will have your answer in his report.")
    return back(desk)


@desk_page
@require_POST
def judge(request: HttpRequest, desk: Desk) -> HttpResponseBase:
    question = rulings.question_under(desk, request.POST.get("key", ""))
    require_unchanged(request, question.as_read, "The challenge")
    rulings.judge(desk, question, request.POST.get("answer", ""))
    return back(desk)


@desk_page
@require_POST
def press(request: HttpRequest, desk: Desk, number: int) -> HttpResponseBase:
    verdict = Piece.Verdict.APPROVED if "approve" in request.POST else Piece.Verdict.REFUSED
    with desk.locked():
        if not (piece := unprinted(desk.campaign.pk).filter(pk=number).first()):
            raise DeskError("That piece has been withdrawn, refused or printed meanwhile, so nothing was done.")
        require_unchanged(request, piece.as_read, f"“{piece}”")
        pass_verdict(piece, verdict, desk.gm)
    return back(desk)


@desk_page
@require_POST
def withdraw(request: HttpRequest, desk: Desk, number: int) -> HttpResponseBase:
    with desk.locked() as turn:
        if not (ruling := turn.rulings.filter(pk=number).first()):
            raise DeskError("That ruling had been withdrawn already.")
        require_unchanged(request, ruling.as_read, "The ruling")
        rulings.withdraw(desk, ruling.kind, ruling.key)
    messages.success(request, "The ruling is withdrawn.")
    return back(desk)


urlpatterns = [
    path("effects/<slug:kind>/", effect, name="desk_effect"),
    path("special/<slug:key>/", special, name="desk_special"),
    path("judge/", judge, name="desk_judge"),
    path("press/<int:number>/", press, name="desk_press"),
    path("rulings/<int:number>/withdraw/", withdraw, name="desk_withdraw"),
]
