"""What a player waits for: each page from the embedded server, over a loopback connection that is kept open."""

import secrets
from collections.abc import Callable, Iterator
from contextlib import closing, contextmanager
from http.client import HTTPConnection
from itertools import count
from statistics import median
from threading import Thread
from typing import Any
from urllib.parse import urlencode

from django.core.wsgi import get_wsgi_application
from django.db import connection
from django.http import HttpRequest, HttpResponse
from django.template import engines
from django.test import override_settings
from django.test.utils import CaptureQueriesContext
from django.urls import path
from waitress.server import create_server

from arcadia import urls
from arcadia.campaigns.models import Campaign
from benchmarks.figure import Figure, median_seconds, medians_by_turns
from benchmarks.table import campaign_of, seat_players, sheet
from turns.sheet.form.widgets import drawn
from turns.sheet.views.forecast import FORECASTS_A_MINUTE

#: In trivial pages.
TARGETS = {"The gazette": 10, "A save": 15, "The sheet": 15}
GREETING = engines["django"].from_string("<p>Good day, {{ user }}.</p>")


def greeting(request: HttpRequest) -> HttpResponse:
    return HttpResponse(GREETING.render(request=request))


urlpatterns = [*urls.urlpatterns, path("trivial/", greeting)]


class Site:
    """Django, with a count of the last request's queries when one is asked for."""

    def __init__(self) -> None:
        self.django, self.counting, self.queries = get_wsgi_application(), False, 0

    def __call__(self, *request: Any) -> Any:
        if not self.counting:
            return self.django(*request)
        with CaptureQueriesContext(connection) as queries:
            response = self.django(*request)
        self.queries = len(queries)
        return response

    def queries_of(self, fetch: Callable[[], bytes]) -> int:
        self.counting = True
        fetch()
        self.counting = False
        return self.queries

    @contextmanager
    def served(self) -> Iterator[HTTPConnection]:
        server: Any = create_server(self, host="127.0.0.1", port=0, threads=1)
        Thread(target=server.run, daemon=True).start()
        with (
            override_settings(ROOT_URLCONF=__name__),
            closing(HTTPConnection("127.0.0.1", server.effective_port)) as line,
        ):
            yield line


class Player:
    def __init__(self, line: HTTPConnection, campaign: Campaign) -> None:
        self.line, self.campaign, self.home = line, campaign, campaign.get_absolute_url()
        [session], token, self.versions = seat_players(campaign, 1), secrets.token_hex(16), count()
        self.headers = {"Cookie": f"sessionid={session}; csrftoken={token}", "X-CSRFToken": token}

    def fetch(self, address: str, form: dict[str, str] | None = None) -> bytes:
        posting = {"Content-Type": "application/x-www-form-urlencoded", "HX-Request": "true"} if form else {}
        self.line.request("POST" if form else "GET", address, urlencode(form or {}), self.headers | posting)
        response = self.line.getresponse()
        assert response.status == 200, f"{address} answered {response.status}"
        return response.read()

    def pages(self) -> dict[str, Callable[[], bytes]]:
        return {
            "The gazette": lambda: self.fetch(f"{self.home}gazette/"),
            "A save": lambda: self.fetch(f"{self.home}orders/", sheet(self.campaign, next(self.versions))),
            "The sheet": lambda: self.fetch(f"{self.home}orders/"),
        }


def measure() -> Iterator[Figure]:
    with (site := Site()).served() as line:
        player = Player(line, campaign_of("sixty", 60, months=6))
        crowded = Player(line, campaign_of("thousand", 1000, months=2)).pages()
        pages = player.pages()
        medians = medians_by_turns(pages | {"trivial": lambda: player.fetch("/trivial/")}, rounds=15, repeats=10)
        trivial = medians["trivial"]
        yield Figure("A trivial page: one line that greets the signed-in user", 1000 * trivial, "ms")
        for name, fetch in pages.items():
            seconds = medians[name]
            yield Figure(f"{name}, at 60 characters", 1000 * seconds, "ms")
            yield Figure("  against the trivial page", seconds / trivial, "times", at_most=TARGETS[name])
            yield Figure("  at 1,000 characters", 1000 * median_seconds(crowded[name], repeats=10), "ms")
            yield Figure("  its queries at 60", queries := site.queries_of(fetch))
            yield Figure("  its queries at 1,000", site.queries_of(crowded[name]), at_most=queries)
        afresh = median_seconds(lambda: drawn_afresh(player), repeats=15)
        yield Figure("The sheet, with no widget's drawing kept", 1000 * afresh, "ms")
        yield Figure("The gazette's HTML, at 60", len(player.fetch("/c/sixty/gazette/")) / 1000, "KB", at_most=150)
        forecasts, ratios = [], []
        for _ in range(FORECASTS_A_MINUTE - 1):
            forecasts.append(median_seconds(lambda: player.fetch("/c/sixty/forecast/"), repeats=1))
            ratios.append(forecasts[-1] / median_seconds(lambda: player.fetch("/trivial/"), repeats=30))
        yield Figure("A forecast, at 60", median(forecasts), "s")
        yield Figure("  against the trivial page", median(ratios), "times", at_most=150)
        yield Figure(
            "1,000 bouts in the practice hall", median_seconds(lambda: spar(player), repeats=5), "s", at_most=1
        )


def drawn_afresh(player: Player) -> None:
    drawn.cache_clear()
    player.fetch(f"{player.home}orders/")


def spar(player: Player) -> None:
    assert b"1,000" in player.fetch(f"{player.home}practice-hall/", {"act": "fight"})
