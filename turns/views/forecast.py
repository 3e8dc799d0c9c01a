from django.http import HttpRequest, HttpResponseBase
from django.shortcuts import redirect
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_safe

from arcadia.limits import rate_limit
from characters.viewing import Sight, game_page
from turns.forecast import forecast
from turns.ordering.desk import Desk
from turns.ordering.sifting import sift

FORECASTS_A_MINUTE = 10


@require_safe
@never_cache
@rate_limit(FORECASTS_A_MINUTE)
@game_page(needs="player")
def forecast_page(request: HttpRequest, sight: Sight) -> HttpResponseBase:
    if sight.me is None:
        return redirect("turns:birth", sight.campaign.slug)
    sheet = sift(Desk(sight, sight.me).draft()).sheet
    template = "turns/forecast.html#forecast" if "HX-Request" in request.headers else "turns/forecast.html"
    return sight.render(request, template, forecast=forecast(sight.month, sight.me.key, sheet))
