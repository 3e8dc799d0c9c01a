from collections import defaultdict
from typing import NamedTuple

from django.http import HttpRequest, HttpResponseBase

from arcadia.engine.calendar import Date
from characters.models import Character
from characters.month import Month
from characters.order import Affair, Preview
from characters.viewing import Sight, game_page
from military.orders.captivity import Ransom
from military.orders.escape import Escape
from military.orders.rescue import Rescue
from military.orders.treachery import Treachery
from military.rules.captivity import captives, cell_of, last_month, ransom_of
from society.rules.abductions import abducted, last_chance


class Inmate(NamedTuple):
    man: Character
    taken: Date
    last_month: Date
    ransom: int
    #: What the viewer could order for him, by its label.
    ways_out: dict[str, Preview]


def ways_out(month: Month, me: Character | None, man: Character) -> dict[str, Preview]:
    if me is None:
        return {}
    orders: list[Affair] = [
        Ransom(prisoner=man.key),
        *([Escape(), Treachery()] if me is man else [Rescue(prisoner=man.key)]),
    ]
    return {order.label: order.preview(month, me) for order in orders if not order.refusal(month, me)}


@game_page
def prisoners(request: HttpRequest, sight: Sight) -> HttpResponseBase:
    month, fortresses = sight.month, defaultdict(list)
    for man in sorted(captives(month).values(), key=lambda man: man.name):
        cell, ways = cell_of(month, man), ways_out(month, sight.me, man)
        fortresses[cell.fortress].append(Inmate(man, cell.taken, last_month(month, cell), ransom_of(month, man), ways))
    return sight.render(
        request,
        "military/captivity/prisoners.html",
        fortresses=sorted(fortresses.items()),
        ladies=[(lady, last_chance(month, lady)) for lady in abducted(month).values()],
    )
