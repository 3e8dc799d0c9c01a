from django.conf import settings
from django.core.paginator import Paginator
from django.db.models import TextField
from django.db.models.functions import Cast
from django.http import Http404, HttpRequest, HttpResponseBase
from django.shortcuts import render

from arcadia.campaigns.access import Visit, campaign_page
from arcadia.engine.calendar import Date
from arcadia.limits import rate_limit
from arcadia.search import LONGEST_QUERY, terms_of
from characters.viewing import viewer_of
from turns.gazette import archive
from turns.gazette.printing import printed_once, with_name_marked
from turns.gazette.views.back_numbers import containing, passages
from turns.gazette.views.report import reports_of

MONTHS_A_PAGE = 12
MOST_JUMPS = 12


@campaign_page
def gazette(request: HttpRequest, visit: Visit, month: Date | None = None) -> HttpResponseBase:
    campaign, address = visit.campaign, visit.campaign.get_absolute_url()
    # Months are published in order, so the number before this one exists unless this is the first.
    numbers = archive.gazettes(campaign).filter(turn__month__lte=campaign.month if month is None else month)
    found = list(numbers.values_list("turn__month", "pk", Cast("revised_at", TextField()), "headline")[:2])
    if month is not None and not (found and found[0][0] == month):
        raise Http404("No gazette has been published for that month.")
    if not found:
        return render(request, "turns/gazette/none.html")
    date, pk, revised_at, headline = found[0]
    paper, viewer = printed_once(pk, revised_at, address), viewer_of(visit)
    (lead, news, tables), mentions = with_name_marked((paper.lead, paper.news, paper.tables), address, viewer)
    context = {
        "date": date,
        "headline": headline,
        "paper": paper._replace(lead=lead, news=news, tables=tables),
        "yours": paper.yours.get(viewer),
        "jumps": range(1, min(mentions, MOST_JUMPS) + 1),
        "has_report": visit.may_play and reports_of(visit).filter(turn__month=date).exists(),
        "earlier": found[1][0] if found[1:] else None,
        "later": date + 1 if date + 1 < campaign.month else None,
        "permalink": f"{settings.SITE_URL}{address}gazette/{date.iso}/",
    }
    return render(request, "turns/gazette/gazette.html", context)


@campaign_page
def back_numbers(request: HttpRequest, visit: Visit) -> HttpResponseBase:
    numbers = archive.gazettes(visit.campaign).values_list("turn__month", "headline")
    pages = {
        "turns:gazette_of": numbers,
        "turns:back_number": visit.campaign.back_numbers.values_list("month", "headline"),
    }
    listed = [{"month": m, "headline": h, "page": page} for page, found in pages.items() for m, h in found]
    volumes = {month.year for month, _ in numbers}
    return render(request, "turns/gazette/archive.html", {"numbers": listed, "volumes": volumes})


@rate_limit(30)
@campaign_page
def search(request: HttpRequest, visit: Visit) -> HttpResponseBase:
    query = request.GET.get("q", "")
    context: dict[str, object] = {"query": query, "too_long": len(query) > LONGEST_QUERY, "longest": LONGEST_QUERY}
    if (terms := terms_of(query)) and not context["too_long"]:
        own, old = archive.containing(visit.campaign, terms), containing(visit.campaign, terms)
        months = [*own.values_list("turn__month", flat=True), *old.values_list("month", flat=True)]
        context["page"] = page = Paginator(months, MONTHS_A_PAGE).get_page(request.GET.get("page"))
        own, old = own.filter(turn__month__in=list(page)), old.filter(month__in=list(page))
        context["cuttings"] = archive.cuttings(own, lambda each: archive.tells_of(each, terms))
        context["old_cuttings"] = [(each.month, passages(each, terms)) for each in old]
    return render(request, "turns/gazette/search.html", context)
