"""What lets a player trust his GM: each month's dice, and the rulings that touch him."""

from django.core.paginator import Paginator
from django.http import HttpRequest, HttpResponseBase
from django.shortcuts import get_object_or_404, render

from arcadia.campaigns import audit
from arcadia.campaigns.access import Visit, campaign_page
from arcadia.engine.calendar import Date
from turns.gazette.fairness import disclosure
from turns.models import Turn

ROLLS_A_PAGE = 200
ENTRIES_A_PAGE = 30


@campaign_page
def dice(request: HttpRequest, visit: Visit, month: Date | None = None) -> HttpResponseBase:
    """A month that is under way shows only its commitment."""
    turns = visit.campaign.turns.filter(month=visit.campaign.month if month is None else month)
    turn = get_object_or_404(turns.exclude(state=Turn.State.UNDONE))
    context = {
        "turn": turn,
        "undone": turns.filter(state=Turn.State.UNDONE, published_at__isnull=False),
        "earlier": visit.campaign.turns.published().filter(month__lt=turn.month).first(),
    }
    if turn.state == Turn.State.PUBLISHED:
        disclosed = disclosure(turn)
        page = Paginator(disclosed.rolls, ROLLS_A_PAGE).get_page(request.GET.get("page"))
        example = next((throw.roll for throw in page if not throw.roll.ruled), None)
        context |= {"disclosed": disclosed, "page": page, "example": example, "later": turn.month + 1}
    return render(request, "turns/fairness/dice.html", context)


@campaign_page(needs="login")
def rulings(request: HttpRequest, visit: Visit) -> HttpResponseBase:
    page = Paginator(audit.shown_to(visit.account, visit.campaign), ENTRIES_A_PAGE).get_page(request.GET.get("page"))
    return render(request, "turns/fairness/rulings.html", {"page": page})
