from django import forms
from django.contrib import messages
from django.core.paginator import Paginator
from django.http import Http404, HttpRequest, HttpResponseBase
from django.shortcuts import redirect

from characters.models import Character, Regard
from characters.month import WEEKS
from characters.rules.regard import is_spared, points_now
from characters.tables.rivals import Rivals
from characters.viewing import Viewpoint, game_page
from society.models.influence import HIGHEST_FAVOUR
from turns.dealings.asking import ask
from turns.dealings.standing import standing_with
from turns.rivals.requests import REQUESTS, Verdict
from turns.sheet.current import CurrentSheet
from turns.sheet.saving import NotSavedError

PAGE = 60
AGREED = {
    "evening": "Week {number} of your sheet now takes you to his club.",
    "favour": "A favour of level {number} is yours as the month opens. Aim it with “Use influence” on your sheet.",
    "loan": "You will have {number:,} crowns as the month opens.",
}


class RequestForm(forms.Form):
    what = forms.ChoiceField(choices=[(key, key) for key in REQUESTS])
    number = forms.IntegerField(min_value=1, max_value=1_000_000)
    paying = forms.IntegerField(min_value=0, required=False)

    def clean(self) -> None:
        most = {"evening": len(WEEKS), "favour": HIGHEST_FAVOUR}.get(self.cleaned_data.get("what", ""))
        if most and self.cleaned_data.get("number", 0) > most:
            raise forms.ValidationError(f"Give a number from 1 to {most}.")


@game_page
def rivals(request: HttpRequest, viewpoint: Viewpoint) -> HttpResponseBase:
    month, me = viewpoint.month, viewpoint.me
    felt = {each.rival: points_now(month, each) for each in (month.world.where(Regard, man=me) if me else ())}
    men = sorted((man for man in month.living.values() if man.temperament), key=lambda man: -abs(felt.get(man, 0)))
    page = Paginator(men, PAGE).get_page(request.GET.get("page"))
    standings = [standing_with(month, man, me) for man in page]
    table = month.tables[Rivals]
    spared = me and is_spared(month, me) and table.plots_percent.get(table.fierceness)
    return viewpoint.render(
        request,
        "turns/dealings/rivals.html",
        known=[each for each in standings if each.points],
        strangers=[each for each in standings if not each.points],
        page=page,
        grace_ends=me.arrived + table.months_of_grace if me and spared else None,
    )


@game_page
def rival(request: HttpRequest, viewpoint: Viewpoint, key: str) -> HttpResponseBase:
    month, me = viewpoint.month, viewpoint.me
    man: Character | None = month.living.get(key)
    if man is None or not man.temperament:
        raise Http404("No rival in Paris has that name.")
    standing, verdict, problems = standing_with(month, man, me), None, []
    form = RequestForm(request.POST if request.method == "POST" else None)
    if form.is_bound and not me:
        return viewpoint.without_a_character(request)
    if me and form.is_valid():
        what, number, paying = form.cleaned_data["what"], form.cleaned_data["number"], form.cleaned_data["paying"] or 0
        try:
            verdict = ask(CurrentSheet(viewpoint, me), key, what, number, paying=paying)
        except NotSavedError as error:
            problems = [str(error)]
        if verdict and verdict.sheet and verdict.price <= paying:
            messages.success(request, f"{agreement(verdict)} {AGREED[what].format(number=number)}")
            return redirect("turns:rival", viewpoint.campaign.slug, key)
    return viewpoint.render(
        request,
        "turns/dealings/rival.html",
        standing=standing,
        table=month.tables[Rivals],
        verdict=verdict,
        asked=form.cleaned_data if form.is_bound else {},
        problems=problems or [each for errors in form.errors.values() for each in errors],
        weeks=WEEKS,
        levels=range(1, HIGHEST_FAVOUR + 1),
    )


def agreement(verdict: Verdict) -> str:
    return f"Agreed, for {verdict.price:,} crowns." if verdict.price else f"Yes. {verdict.reason}"
