from django.http import HttpRequest, HttpResponseBase

from arcadia.engine.calendar import Date
from characters.models import Exhibit
from characters.viewing import Viewpoint, game_page
from society.models.arts import Play
from society.rules import academy, lottery, theatre
from society.rules.arts import NOTICES, Notice
from society.rules.offices import office
from society.tables.academy import Academy
from society.tables.lottery import Lottery
from society.tables.theatre import Theatre

NOTICES_SHOWN = 8


def latest(viewpoint: Viewpoint, topic: str) -> list[tuple[Date | None, Notice]]:
    filed = Exhibit.objects.shown_to("").filter(campaign=viewpoint.campaign, kind=NOTICES, key=topic)
    return [(each.month, each.read_as(Notice)) for each in filed.order_by("-month", "-pk")[:NOTICES_SHOWN]]


@game_page
def playbill(request: HttpRequest, viewpoint: Viewpoint) -> HttpResponseBase:
    month, me = viewpoint.month_with("arts", "ventures"), viewpoint.me
    heads = {"theatre": theatre.DIRECTOR.office, "academy": academy.CHAIRMAN.office, "lottery": lottery.DIRECTOR}
    return viewpoint.render(
        request,
        "society/arts/playbill.html",
        posts={topic: office(month, kind) for topic, kind in heads.items()},
        notices={topic: latest(viewpoint, topic) for topic in heads},
        theatre=month.tables[Theatre],
        academy=month.tables[Academy],
        lottery=month.tables[Lottery],
        plays=month.world.where(Play, author=me) if me else [],
        research=academy.weeks_of_research(month, me) if me else 0,
        tickets=lottery.tickets_of(month, me) if me else 0,
        draw=lottery.next_draw(month),
        least_prize=lottery.prize(month, 0),
    )
