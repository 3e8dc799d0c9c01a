from collections import defaultdict

from django.http import HttpRequest, HttpResponseBase

from characters.viewing import Viewpoint, game_page
from military.inmates import inmate
from military.rules.captivity import captives
from society.rules.abductions import abducted, last_chance


@game_page
def prisoners(request: HttpRequest, viewpoint: Viewpoint) -> HttpResponseBase:
    month, fortresses = viewpoint.month, defaultdict(list)
    for man in sorted(captives(month).values(), key=lambda man: man.name):
        held = inmate(month, man, viewpoint.me)
        fortresses[held.fortress].append(held)
    return viewpoint.render(
        request,
        "military/captivity/prisoners.html",
        fortresses=sorted(fortresses.items()),
        ladies=[(lady, last_chance(month, lady)) for lady in abducted(month).values()],
    )
