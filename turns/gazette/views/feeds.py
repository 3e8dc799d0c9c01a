"""The gazette for a feed reader, the deadline for a calendar, and the site for a phone's home screen."""

from datetime import datetime, timedelta

import icalendar
from django.conf import settings
from django.http import HttpRequest, HttpResponse, HttpResponseBase, JsonResponse
from django.shortcuts import render
from django.template.loader import render_to_string
from django.templatetags.static import static
from django.utils import feedgenerator, timezone

from arcadia.campaigns.access import Visit, campaign_page
from arcadia.campaigns.subscribing import subscribable
from arcadia.text import printable
from turns.gazette.archive import gazettes
from turns.gazette.writing.book import Book
from turns.gazette.writing.overlays import overlays_of
from turns.models import Turn

NUMBERS_IN_FEED = 12


@subscribable
def feed(request: HttpRequest, visit: Visit) -> HttpResponseBase:
    campaign = visit.campaign
    home = settings.SITE_URL + campaign.get_absolute_url()
    atom = feedgenerator.Atom1Feed(
        title=printable(f"{Book(overlays_of(campaign.pk)).name()}: {campaign.name}"),
        link=f"{home}gazette/",
        description="",
        feed_url=settings.SITE_URL + request.get_full_path(),
        author_name=printable(campaign.name),
        language="en",
    )
    for number in gazettes(campaign).select_related("turn").defer("rolls", "words")[:NUMBERS_IN_FEED]:
        link = f"{home}gazette/{number.turn.month.iso}/"
        atom.add_item(
            title=printable(f"{number.turn.month}: {number.headline}"),
            link=link,
            # A month that is undone and played again is a new entry at the old address.
            unique_id=f"{link}#{number.turn.commitment[:12]}",
            description=printable(
                render_to_string("turns/gazette/summary.html", {"edition": number.edition(), "address": home})
            ),
            pubdate=number.turn.published_at,
            updateddate=number.revised_at,
        )
    return HttpResponse(atom.writeString("utf-8"), content_type=atom.content_type)


@subscribable
def deadlines(request: HttpRequest, visit: Visit) -> HttpResponseBase:
    campaign = visit.campaign
    orders = f"{settings.SITE_URL}{campaign.get_absolute_url()}orders/"
    calendar = icalendar.Calendar(prodid="-//Arcadia//Deadlines//EN", version="2.0")
    name = " ".join(printable(campaign.name).split())
    calendar.add("x-wr-calname", name)
    for turn in campaign.turns.none() if campaign.paused else campaign.turns.filter(state=Turn.State.OPEN):
        # A month that is undone opens again under the same UID, so its earlier turns count too.
        revisions = campaign.turns.filter(month=turn.month).values_list("times_rescheduled", flat=True)
        sequence = sum(times + 1 for times in revisions) - 1
        for what, moment in (("Petitions", turn.petitions_close), ("Orders", turn.deadline)):
            event = icalendar.Event()
            event.add("uid", f"{orders}#{what.lower()}-{turn.month.iso}")
            event.add("summary", f"{name}: {what.lower()} close for {turn.month}")
            event.add("sequence", sequence)
            event.add("dtstamp", timezone.now())
            event.add("dtstart", moment)
            event.add("url", orders)
            calendar.add_component(event)
    if not calendar.subcomponents:
        calendar.add_component(universal_time())
    return HttpResponse(calendar.to_ical(), content_type="text/calendar; charset=utf-8")


def universal_time() -> icalendar.Timezone:
    """RFC 5545 wants at least one component in a calendar, and this one shows nothing."""
    zone, standard = icalendar.Timezone(tzid="UTC"), icalendar.TimezoneStandard()
    standard.add("dtstart", datetime(1970, 1, 1))
    standard.add("tzoffsetfrom", timedelta())
    standard.add("tzoffsetto", timedelta())
    zone.add_component(standard)
    return zone


@campaign_page
def manifest(request: HttpRequest, visit: Visit) -> HttpResponseBase:
    address = visit.campaign.get_absolute_url()
    app = {
        "name": visit.campaign.name,
        "start_url": address,
        "scope": address,
        "display": "standalone",
        "background_color": "#f6efdf",
        "theme_color": "#f6efdf",
        "icons": [{"src": static(f"turns/icon-{n}.png"), "sizes": f"{n}x{n}", "type": "image/png"} for n in (192, 512)],
    }
    return JsonResponse(app, content_type="application/manifest+json")


@campaign_page
def service_worker(request: HttpRequest, visit: Visit) -> HttpResponseBase:
    """It is served from the campaign's own address, because a worker sees only what lies below its own."""
    return render(request, "turns/gazette/worker.js", content_type="text/javascript")
