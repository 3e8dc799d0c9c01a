from django.http import HttpRequest, HttpResponseBase
from django.shortcuts import get_object_or_404

from arcadia.engine.calendar import Date
from characters.viewing import Viewpoint, game_page
from domains.rules.raids import RAID, RaidReport


@game_page
def raid(request: HttpRequest, viewpoint: Viewpoint, date: Date, key: str) -> HttpResponseBase:
    viewpoint.month_with("holdings")
    filed = get_object_or_404(viewpoint.campaign.exhibits.shown_to(viewpoint.viewer), kind=RAID, month=date, key=key)
    return viewpoint.render(request, "domains/raid.html", date=date, raid=filed.read_as(RaidReport))
