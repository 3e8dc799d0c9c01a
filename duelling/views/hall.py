from secrets import randbits
from typing import Any

from django.db.models import QuerySet
from django.http import HttpRequest, HttpResponseBase

from arcadia.inputs import Inputs, ItemKeys
from arcadia.limits import rate_limit
from characters.models import Character
from characters.viewing import Viewpoint, game_page
from duelling.forms import BoutForm, known_routines
from duelling.models import SavedPlan
from duelling.rules.arms import WEAPONS, usual_weapon
from duelling.rules.hall import spar
from duelling.rules.routines import fault
from duelling.tables.fight import Fight
from duelling.tables.hall import Hall

SPARS_A_MINUTE = 20
PLAN = ("weapon", "routines", "surrender_below")


@game_page
def hall(request: HttpRequest, viewpoint: Viewpoint) -> HttpResponseBase:
    """It is posted, so that his abilities are in no address. A link may bring a plan."""
    linked = {name: text for name, text in request.GET.dict().items() if name.startswith(PLAN)}
    inputs, outcome = Inputs.of(request.POST.dict() or linked), dict[str, Any]()
    acts = request.POST.getlist("act")
    for act in acts:
        if not inputs.edit(act):
            outcome |= use_notebook(viewpoint, inputs, act)
    routines, keys = routines_in(inputs), ItemKeys()
    keys.note("routines", list(routines))
    form = BoutForm(terms_in(viewpoint, inputs), viewpoint.month.tables, list(notebook(viewpoint)))
    page = {"form": form, "routines": list(routines.values()), "keys": keys, **outcome}
    if "fight" in acts and form.is_valid():
        return fight_bouts(request, viewpoint, page)
    return viewpoint.render(request, "duelling/hall.html", **page)


def routines_in(inputs: Inputs) -> dict[str, str]:
    return known_routines({key: each.text for key, each in inputs["routines"].items().items()})


def terms_in(viewpoint: Viewpoint, inputs: Inputs) -> dict[str, Any]:
    """What he has typed, over the opening terms. A change of weapon brings his own expertise with it."""
    opening = opening_terms(viewpoint, inputs["weapon"].text)
    typed = opening | {name: each.text for name, each in inputs.below.items()}
    if viewpoint.me and typed["weapon"] != typed.get("held"):
        typed["expertise"] = opening["expertise"]
    return typed


def use_notebook(viewpoint: Viewpoint, inputs: Inputs, act: str) -> dict[str, Any]:
    """Returns what to tell him. `keep` is a `save` that first asks, if it would replace another plan."""
    verb, _, name = act.partition(":")
    if verb == "load" and (plan := notebook(viewpoint).filter(name=name).first()):
        inputs.edit(f"set:routines:{','.join(plan.routines)}")
        inputs.at("weapon").text, inputs.at("name").text = plan.weapon, plan.name
    elif verb == "forget":
        notebook(viewpoint).filter(name=name).delete()
        return {"notice": f"“{name}” is forgotten."}
    elif verb in ("keep", "save"):
        form, routines = BoutForm(terms_in(viewpoint, inputs), viewpoint.month.tables, []), routines_in(inputs).values()
        plan = notebook(viewpoint).filter(name=form.data.get("name", "")).first()
        if verb == "keep" and plan and (plan.weapon, plan.routines) != (form.data["weapon"], list(routines)):
            return {"clash": plan, "notice": ""}
        return {"clash": None, "notice": save_plan(viewpoint, form, list(routines))}
    return {}


@rate_limit(SPARS_A_MINUTE)
def fight_bouts(request: HttpRequest, viewpoint: Viewpoint, page: dict[str, Any]) -> HttpResponseBase:
    form = page["form"]
    men = form.fighters(viewpoint.me.name if viewpoint.me else "Your man", page["routines"])
    prospects = spar(viewpoint.month.tables, *men, to_the_death=form.cleaned_data["to_the_death"], seed=randbits(32))
    return viewpoint.render(request, "duelling/hall.html", prospects=prospects, fighter=men[0], **page)


def opening_terms(viewpoint: Viewpoint, weapon: str) -> dict[str, Any]:
    """His own abilities and wounds, or an ordinary man's for a visitor. No other character is ever read."""
    man, ordinary = viewpoint.me or Character(), Character()
    weapon = weapon if weapon in WEAPONS else usual_weapon(viewpoint.month, man)
    terms = {"partner": next(iter(viewpoint.month.tables[Hall].partners), "")}
    if man.endurance < man.full_endurance:
        terms["endurance"] = str(max(man.endurance, 1))
    for whose, each in (("", man), ("his_", ordinary)):
        terms[f"{whose}weapon"] = weapon
        terms[f"{whose}strength"], terms[f"{whose}constitution"] = str(each.strength), str(each.constitution)
        terms[f"{whose}expertise"] = f"{each.expertise(weapon):g}"
    return terms


def notebook(viewpoint: Viewpoint) -> QuerySet[SavedPlan]:
    user = viewpoint.visit.user
    return SavedPlan.objects.filter(player=user) if user else SavedPlan.objects.none()


def save_plan(viewpoint: Viewpoint, form: BoutForm, routines: list[str]) -> str:
    """Returns what to tell him. A plan of the same name is replaced."""
    form.is_valid()
    name, weapon = form.cleaned_data.get("name"), form.cleaned_data.get("weapon")
    if not (name and weapon):
        return "Not saved. The plan needs a name and a weapon."
    if flaw := fault(viewpoint.month.tables[Fight], routines, weapon):
        return f"Not saved. {flaw}"
    if notebook(viewpoint).exclude(name=name).count() >= SavedPlan.MOST:
        return f"Not saved. You can keep {SavedPlan.MOST} plans: forget one first."
    plan = {"weapon": weapon, "routines": routines}
    SavedPlan.objects.update_or_create(player=viewpoint.visit.account, name=name, defaults=plan)
    return f"Saved. “{name}” is now offered in the duelling part of your order sheet."
