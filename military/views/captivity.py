from collections import defaultdict

from django.http import HttpRequest, HttpResponseBase

from characters.viewing import Sight, game_page
from military.inmates import inmate
from military.rules.captivity import captives
from society.rules.abductions import abducted, last_chance


@game_page
def prisoners(request: HttpRequest, sight: Sight) -> HttpResponseBase:
    month, fortresses = sight.month, defaultdict(list)
    for man in sorted(captives(month).values(), key=lambda man: man.name):
        held = inmate(month, man, sight.me)
        fortresses[held.fortress].append(held)
    return sight.render(
        request,
        "military/captivity/prisoners.html",
        fortresses=sorted(fortresses.items()),
        ladies=[(lady, last_chance(month, lady)) for lady in abducted(month).values()],
    )
