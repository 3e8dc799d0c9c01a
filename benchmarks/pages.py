"""What a player waits for: each page through the whole of Django, with no network."""

from collections.abc import Callable, Iterator
from itertools import count
from typing import Any
from urllib.parse import urlencode

from django.db import connection
from django.http import HttpRequest, HttpResponse
from django.template import engines
from django.test import Client, override_settings
from django.test.utils import CaptureQueriesContext
from django.urls import path

from arcadia import urls
from arcadia.campaigns.models import Campaign
from benchmarks.figure import Figure, median_seconds
from benchmarks.table import campaign_of, seat_players, sheet

Fetch = Callable[[], Any]
FORM = "application/x-www-form-urlencoded"
GREETING = engines["django"].from_string("<p>Good day, {{ user }}.</p>")


def greeting(request: HttpRequest) -> HttpResponse:
    return HttpResponse(GREETING.render(request=request))


urlpatterns = [*urls.urlpatterns, path("trivial/", greeting)]


def pages_of(campaign: Campaign, client: Client) -> dict[str, Fetch]:
    home, versions = campaign.get_absolute_url(), count()
    return {
        "The gazette": lambda: client.get(f"{home}gazette/"),
        "A save": lambda: client.post(
            f"{home}orders/", urlencode(sheet(campaign, next(versions))), FORM, headers={"HX-Request": "true"}
        ),
        "The sheet": lambda: client.get(f"{home}orders/"),
    }


def seconds_of(fetch: Fetch, repeats: int = 40) -> float:
    def answered() -> None:
        assert fetch().status_code == 200

    answered()
    return median_seconds(answered, repeats)


def queries_of(fetch: Fetch) -> int:
    with CaptureQueriesContext(connection) as queries:
        fetch()
    return len(queries)


def measure() -> Iterator[Figure]:
    small, large = campaign_of("sixty", 60, months=6), campaign_of("thousand", 1000, months=2)
    [client], [other] = seat_players(small, 1), seat_players(large, 1)
    with override_settings(ROOT_URLCONF=__name__):
        trivial = seconds_of(lambda: client.get("/trivial/"), repeats=200)
        yield Figure("A trivial page: one line that greets the signed-in user", 1000 * trivial, "ms")
        crowded = pages_of(large, other)
        for name, fetch in pages_of(small, client).items():
            seconds = seconds_of(fetch)
            yield Figure(f"{name}, at 60 characters", 1000 * seconds, "ms")
            yield Figure("  against the trivial page", seconds / trivial, "times", at_most=10)
            yield Figure("  at 1,000 characters", 1000 * seconds_of(crowded[name], repeats=10), "ms")
            yield Figure("  its queries at 60", queries := queries_of(fetch))
            yield Figure("  its queries at 1,000", queries_of(crowded[name]), at_most=queries)
    yield Figure("The gazette's HTML, at 60", len(client.get("/c/sixty/gazette/").content) / 1000, "KB", at_most=150)
    yield Figure(
        "A forecast, at 60", seconds_of(lambda: client.get("/c/sixty/forecast/"), repeats=5), "s", at_most=1.25
    )
    hall = seconds_of(lambda: client.post("/c/sixty/practice-hall/", {"act": "fight"}), repeats=5)
    yield Figure("1,000 bouts in the practice hall", hall, "s", at_most=1)
