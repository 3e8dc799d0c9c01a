from typing import Any

from django.core.paginator import Paginator
from django.http import HttpRequest, HttpResponseBase
from django.utils.text import slugify

from characters.models import Character
from characters.month import Month
from characters.viewing import Viewpoint, game_page
from society.models.ladies import Lady
from society.orders.courting import Court, receives
from society.rules.abductions import abducted, last_chance
from society.rules.ladies import mistress_of, status_from

LADIES_A_PAGE = 30
CIRCLES = {"all": "All the ladies", "free": "Unattached", "taken": "Spoken for", "reach": "Unattached, in my reach"}


def in_circle(month: Month, me: Character | None, lady: Lady, circle: str) -> bool:
    if circle == "reach" and me and not receives(month, me, lady):
        return False
    return circle == "all" or (circle == "taken") == bool(lady.lover)


def answers_to(lady: Lady, terms: list[str]) -> bool:
    names = slugify(f"{lady} {lady.lover or ''}") if terms else ""
    return all(term in names for term in terms)


def as_seen(month: Month, me: Character | None, lady: Lady) -> dict[str, Any]:
    seen: dict[str, Any] = {"lady": lady, "mine": me and mistress_of(month, me) is lady}
    suit = Court(lady=lady.key)
    if me and not (Court.lacks(month, me) or suit.check(month, me)):
        seen |= {"suit": suit.preview(month, me), "cost": suit.cost(month, me)}
        seen["status"] = 0 if lady.married else status_from(month, lady, me)
    return seen


@game_page
def ladies(request: HttpRequest, viewpoint: Viewpoint) -> HttpResponseBase:
    month, me = viewpoint.month, viewpoint.me
    circles = {key: label for key, label in CIRCLES.items() if me or key != "reach"}
    circle = asked if (asked := request.GET.get("show", "")) in circles else "all"
    query = request.GET.get("q", "")[:60]
    terms = [term for term in slugify(query).split("-") if term]
    found = [lady for lady in month.world.all(Lady) if in_circle(month, me, lady, circle) and answers_to(lady, terms)]
    found.sort(key=lambda lady: (-lady.social_level, not lady.beautiful, lady.key))
    page = Paginator(found, LADIES_A_PAGE).get_page(request.GET.get("page"))
    return viewpoint.render(
        request,
        "society/ladies/ladies.html",
        circles=circles,
        circle=circle,
        query=query,
        page=page,
        rows=[as_seen(month, me, lady) for lady in page],
        captives=[(lady, last_chance(month, lady)) for lady in abducted(month).values()],
    )
