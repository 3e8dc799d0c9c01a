"""Reading across months: a thread, and a year."""

from django.http import Http404, HttpRequest, HttpResponseBase
from django.shortcuts import render

from arcadia.campaigns.access import Visit, campaign_page
from arcadia.limits import rate_limit
from turns.gazette import archive
from turns.gazette.volume import volume_of

LAST_YEAR = 9999


@campaign_page
def threads(request: HttpRequest, visit: Visit) -> HttpResponseBase:
    return render(request, "turns/gazette/threads.html", {"threads": archive.running_threads(visit.campaign)})


@rate_limit(60)
@campaign_page
def thread(request: HttpRequest, visit: Visit, key: str) -> HttpResponseBase:
    title, instalments = archive.thread(visit.campaign, key)
    if not instalments:
        raise Http404("The gazette has followed no such story.")
    return render(request, "turns/gazette/thread.html", {"title": title, "instalments": instalments})


@rate_limit(30)
@campaign_page
def volume(request: HttpRequest, visit: Visit, year: int) -> HttpResponseBase:
    if not (found := year <= LAST_YEAR and volume_of(visit.campaign, year)):
        raise Http404("No gazette was published in that year.")
    context = {"year": str(year), "volume": found, "title": found.numbers[-1].edition.title}
    return render(request, "turns/gazette/volume.html", context | {"address": visit.campaign.get_absolute_url()})
