from django.http import HttpRequest, HttpResponseBase
from django.shortcuts import redirect
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_safe

from arcadia.limits import rate_limit
from characters.viewing import Viewpoint, game_page
from turns.sheet.current import CurrentSheet
from turns.sheet.forecast import forecast
from turns.sheet.parsing import parse_sheet
from turns.sheet.petitions import as_received

FORECASTS_A_MINUTE = 10


@require_safe
@never_cache
@rate_limit(FORECASTS_A_MINUTE)
@game_page(needs="player")
def forecast_page(request: HttpRequest, viewpoint: Viewpoint) -> HttpResponseBase:
    if viewpoint.me is None:
        return redirect("turns:birth", viewpoint.campaign.slug)
    current = CurrentSheet(viewpoint, viewpoint.me)
    sheet, received = parse_sheet(current.draft()).sheet, as_received(current.post.received)
    foretold = forecast(viewpoint.month, viewpoint.me.key, sheet, received=received)
    template = "turns/sheet/forecast.html#forecast" if "HX-Request" in request.headers else "turns/sheet/forecast.html"
    return viewpoint.render(request, template, forecast=foretold)
