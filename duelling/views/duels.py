from django.core.paginator import Paginator
from django.db.models import Q, QuerySet
from django.http import Http404, HttpRequest, HttpResponseBase

from arcadia.engine.calendar import Date
from characters.models import Exhibit
from characters.viewing import Viewpoint, game_page
from duelling.models import Reputation
from duelling.replay import VERSUS, Replay
from duelling.rules.occasions import BOUT
from duelling.tale import tale

DUELS_A_PAGE = 15
BEST_BLADES = 10


def fought(viewpoint: Viewpoint) -> QuerySet[Exhibit]:
    return Exhibit.objects.shown_to("").filter(campaign=viewpoint.campaign, kind=Replay.KIND)


@game_page
def duels(request: HttpRequest, viewpoint: Viewpoint) -> HttpResponseBase:
    exhibits = fought(viewpoint).order_by("-month", "-pk")
    if man := request.GET.get("man", "").replace("\0", ""):
        exhibits = exhibits.filter(Q(key__startswith=man + VERSUS) | Q(key__endswith=VERSUS + man))
    page = Paginator(exhibits, DUELS_A_PAGE).get_page(request.GET.get("page"))
    victors = (each for each in viewpoint.month.world.all(Reputation) if each.won)
    return viewpoint.render(
        request,
        "duelling/duels.html",
        page=page,
        duels=[(exhibit.month, exhibit.read_as(Replay)) for exhibit in page],
        one_man=man,
        blades=sorted(victors, key=lambda each: (-each.won, each.lost, each.key))[:BEST_BLADES],
    )


@game_page
def replay(request: HttpRequest, viewpoint: Viewpoint, date: Date, key: str) -> HttpResponseBase:
    if "\0" in key or not (exhibit := fought(viewpoint).filter(month=date, key=key).first()):
        raise Http404
    duel = exhibit.read_as(Replay)
    return viewpoint.render(request, "duelling/duel.html", date=date, replay=duel, tale=tale(duel))


@game_page
def bout(request: HttpRequest, viewpoint: Viewpoint, date: Date, key: str) -> HttpResponseBase:
    """At a fencing match."""
    bouts = Exhibit.objects.shown_to("").filter(campaign=viewpoint.campaign, kind=BOUT, month=date)
    if "\0" in key or not (exhibit := bouts.filter(key=key).first()):
        raise Http404
    occasion = key.rpartition(".")[0]
    return viewpoint.render(request, "duelling/bout.html", date=date, replay=exhibit.read_as(Replay), occasion=occasion)
