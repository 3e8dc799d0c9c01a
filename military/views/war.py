from django.http import Http404, HttpRequest, HttpResponseBase

from arcadia.engine.calendar import Date
from characters.models import Exhibit
from characters.models.exhibit import ExhibitQuerySet
from characters.month import Month
from characters.viewing import Viewpoint, game_page
from military.rules.bulletins import BATTLE, Bulletin, bulletin
from military.rules.commands import mission_under
from military.rules.formation import Level, coming_summer, plan_of
from military.rules.marching import detachment, summer_tour
from military.rules.muster import muster
from military.rules.tours import tour_of

BATTLES_LISTED = 36


def forces_as_they_stand(month: Month) -> list[Bulletin]:
    """The summer's armies as they would march today, and whoever is in the field apart from them."""
    plan = plan_of(month)
    tours = (tour_of(month, man) or (summer_tour(month, man) if man.on_duty else None) for man in month.men())
    forces = muster(month, [tour for tour in tours if tour], plan)
    for force in forces:
        apart = detachment(month, force.unit, month.date)
        for command in force.downward():
            if plan and plan.deployment and force.level is Level.ARMY:
                command.mission = mission_under(month, command, plan.deployment)
            elif apart:
                command.mission = apart.mission
    return [bulletin(month, force) for force in forces]


def show(request: HttpRequest, viewpoint: Viewpoint, forces: list[Bulletin], fought: Date | None) -> HttpResponseBase:
    months = battles_of(viewpoint).order_by("-month").values_list("month", flat=True).distinct()
    return viewpoint.render(
        request,
        "military/war/order_of_battle.html",
        forces=forces,
        fought=fought,
        plan=plan_of(viewpoint.month),
        summer=coming_summer(viewpoint.month.date),
        battles=list(months[:BATTLES_LISTED]),
    )


def battles_of(viewpoint: Viewpoint) -> ExhibitQuerySet:
    return Exhibit.objects.filter(campaign=viewpoint.campaign, kind=BATTLE).shown_to(viewpoint.viewer)


@game_page
def order_of_battle(request: HttpRequest, viewpoint: Viewpoint) -> HttpResponseBase:
    return show(request, viewpoint, forces_as_they_stand(viewpoint.month), None)


@game_page
def battle(request: HttpRequest, viewpoint: Viewpoint, date: str) -> HttpResponseBase:
    try:
        fought = Date.parse(date)
    except ValueError:
        raise Http404 from None
    if not (forces := [each.read_as(Bulletin) for each in battles_of(viewpoint).filter(month=fought).order_by("key")]):
        raise Http404
    return show(request, viewpoint, forces, fought)
