"""In a player's place: writing on his sheet, and seeing what he sees."""

from django.http import Http404, HttpRequest, HttpResponseBase
from django.shortcuts import get_object_or_404
from django.urls import path
from django.views.decorators.http import require_POST

from arcadia.campaigns import access, audit
from characters.models import Character
from characters.viewing import Sight, month_seen_by
from turns.admin.desk.page import desk_page, searched, show, visit
from turns.desk.chair import Chair
from turns.desk.corrections import correcting, own_up_to_reading
from turns.desk.throws import names_in
from turns.ordering.desk import Desk
from turns.views.orders import sheet_page


@desk_page
def sheets(request: HttpRequest, chair: Chair) -> HttpResponseBase:
    men = Character.objects.filter(Character.live, campaign=chair.campaign, arrived__lte=chair.turn.month)
    page = searched(request, men.select_related("player").order_by("temperament", "name"))
    return show(request, chair, "sheets", f"Order sheets for {chair.turn}", page=page)


@desk_page
def sheet(request: HttpRequest, chair: Chair, key: str) -> HttpResponseBase:
    """The player's own page, which offers only what his character knows of."""
    month = month_seen_by(chair.campaign, key)
    if not (man := month.living.get(key)):
        raise Http404
    desk = Desk(Sight(visit(request, chair), month, man), man, by_gm=True)
    own_up_to_reading(chair, man)
    if request.method != "POST":
        return sheet_page(request, desk)
    with correcting(chair, man, names_in(month.world.snapshot())):
        return sheet_page(request, desk)


@desk_page
@require_POST
def see_as(request: HttpRequest, chair: Chair, user: int) -> HttpResponseBase:
    member = get_object_or_404(chair.campaign.memberships, user=user)
    response = access.see_as(request, member)
    audit.log(chair.campaign, chair.gm, "Saw the site as a player does", member.user, touches=[user])
    return response


urlpatterns = [
    path("sheets/", sheets, name="desk_sheets"),
    path("sheets/<slug:key>/", sheet, name="desk_sheet"),
    path("see-as/<int:user>/", see_as, name="desk_see_as"),
]
