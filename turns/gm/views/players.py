"""In a player's place: writing on his sheet, and seeing what he sees."""

from django.http import Http404, HttpRequest, HttpResponseBase
from django.shortcuts import get_object_or_404
from django.urls import path
from django.views.decorators.http import require_POST

from arcadia.campaigns import access, audit
from characters.models import Character
from characters.viewing import Viewpoint, month_seen_by
from turns.gm.corrections import correcting, own_up_to_reading
from turns.gm.desk import Desk
from turns.gm.views.base import desk_page, searched, show, visit
from turns.lifecycle.edits import names_in
from turns.sheet.current import CurrentSheet
from turns.sheet.views.orders import sheet_page


@desk_page
def sheets(request: HttpRequest, desk: Desk) -> HttpResponseBase:
    men = Character.objects.filter(Character.live, campaign=desk.campaign, arrived__lte=desk.turn.month)
    page = searched(request, men.select_related("player").order_by("temperament", "name"))
    return show(request, desk, "sheets", f"Order sheets for {desk.turn}", page=page)


@desk_page
def sheet(request: HttpRequest, desk: Desk, key: str) -> HttpResponseBase:
    """The player's own page, which offers only what his character knows of."""
    month = month_seen_by(desk.campaign, key)
    if not (man := month.living.get(key)):
        raise Http404
    current = CurrentSheet(Viewpoint(visit(request, desk), month, man), man, by_gm=True)
    own_up_to_reading(desk, man)
    if request.method != "POST":
        return sheet_page(request, current)
    with correcting(desk, man, names_in(month.world.snapshot())):
        return sheet_page(request, current)


@desk_page
@require_POST
def see_as(request: HttpRequest, desk: Desk, user: int) -> HttpResponseBase:
    member = get_object_or_404(desk.campaign.memberships, user=user)
    response = access.see_as(request, member)
    audit.log(desk.campaign, desk.gm, "Saw the site as a player does", member.user, touches=[user])
    return response


urlpatterns = [
    path("sheets/", sheets, name="desk_sheets"),
    path("sheets/<slug:key>/", sheet, name="desk_sheet"),
    path("see-as/<int:user>/", see_as, name="desk_see_as"),
]
