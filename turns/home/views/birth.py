from django import forms
from django.core.exceptions import ValidationError
from django.http import HttpRequest, HttpResponseBase
from django.shortcuts import redirect
from django.views.decorators.http import require_http_methods

from arcadia.campaigns.models import token
from arcadia.engine.dice import Dice
from arcadia.limits import rate_limit
from characters.models import Character, Exhibit
from characters.month import Month
from characters.rules.birth import BirthRoll
from characters.rules.names import new_name
from characters.rules.status import status_to_rise
from characters.viewing import Viewpoint, game_page
from turns.advice.aims import aims_open_to
from turns.lifecycle.births import LONGEST_NAME, enrol
from turns.sheet.current import CurrentSheet

NAMES_TRIED_A_MINUTE = 20


class BirthForm(forms.Form):
    name = forms.CharField(
        label="His name", help_text=f"Up to {LONGEST_NAME} letters. All Paris will read it in the gazette."
    )


@require_http_methods(["GET", "HEAD", "POST"])
@rate_limit(NAMES_TRIED_A_MINUTE, methods=("POST",))
@game_page(needs="player")
def birth(request: HttpRequest, viewpoint: Viewpoint) -> HttpResponseBase:
    if viewpoint.me:
        return redirect(request.path) if request.method == "POST" else born(request, viewpoint, viewpoint.me)
    form = BirthForm(request.POST or None, initial={"name": suggested_name(viewpoint.month)})
    if form.is_valid():
        try:
            enrol(viewpoint.campaign, form.cleaned_data["name"], player=viewpoint.visit.account)
        except ValidationError as error:
            form.add_error("name", error)
        else:
            return redirect(request.path)
    return viewpoint.render(request, "turns/home/birth.html", form=form)


def suggested_name(month: Month) -> str:
    whim = Month(month.date, month.world, month.tables, Dice(token(), token()))
    return new_name(whim, "newcomer", taken=month.living)


def born(request: HttpRequest, viewpoint: Viewpoint, man: Character) -> HttpResponseBase:
    record = Exhibit.objects.shown_to(man.key).filter(campaign=viewpoint.campaign, kind="birth", key=man.key).first()
    rolls, current = record.read_as(list[BirthRoll]) if record else [], CurrentSheet(viewpoint, man)
    context = {"rolls": rolls, "current": current, "to_rise": status_to_rise(viewpoint.month, man)}
    return viewpoint.render(request, "turns/home/birth_rolls.html", aims=aims_open_to(viewpoint.month, man), **context)
