"""Effects, and the answers to what waits in the queue."""

from django import forms
from django.contrib import messages
from django.http import Http404, HttpRequest, HttpResponseBase
from django.shortcuts import get_object_or_404
from django.urls import path
from django.views.decorators.http import require_POST

from arcadia.writes.stamps import rely_on, require_unchanged
from turns.gazette.press.column import unprinted
from turns.gm import rulings
from turns.gm.desk import Desk, DeskError
from turns.gm.groups import groups_of, present
from turns.gm.press import pass_verdict
from turns.gm.queue import special_order
from turns.gm.views.base import back, desk_page, posted, show
from turns.gm.views.effect_forms import LONGEST_STORY, OFFERS
from turns.models.press import Piece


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
    men = present(desk)
    form = OFFERS[kind].form(men, groups_of(desk, men), posted(request), initial={"man": request.GET.get("man")})
    if not form.is_valid():
        return show(request, desk, "effect", "Add an effect", form=form, offers=OFFERS, kind=kind)
    rulings.add_effects(desk, form.cleaned_data["key"], effects := form.effects())
    to_many = f" to {len(effects)} men" if len(effects) > 1 else ""
    messages.success(request, f"It will happen{to_many} as {desk.turn} opens.")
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
        for each in rulings.made_with(ruling):
            rulings.withdraw(desk, each.kind, each.key)
    messages.success(request, "The ruling is withdrawn.")
    return back(desk)


urlpatterns = [
    path("effects/<slug:kind>/", effect, name="desk_effect"),
    path("special/<slug:key>/", special, name="desk_special"),
    path("judge/", judge, name="desk_judge"),
    path("press/<int:number>/", press, name="desk_press"),
    path("rulings/<int:number>/withdraw/", withdraw, name="desk_withdraw"),
]
