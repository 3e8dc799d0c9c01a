"""The last minute before a deadline, over HTTP: embedded on SQLite, or under gunicorn with Redis on PostgreSQL."""

import secrets
import time
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, contextmanager
from datetime import timedelta
from statistics import quantiles

import httpx
from django.conf import settings
from django.utils import timezone

from arcadia.campaigns.models import Campaign
from benchmarks.figure import Figure
from benchmarks.site import free_port, listening, redis, running, wait_until
from benchmarks.table import campaign_of, seat_players, sheet

PLAYERS, SAVES_EACH = 200, 3
READERS, READINGS_EACH = 50, 10


@contextmanager
def served() -> Iterator[str]:
    port = free_port()
    with ExitStack() as stack:
        if settings.DATABASE_URL:
            command = f"gunicorn arcadia.wsgi --bind 127.0.0.1:{port} --workers 2 --threads 4 --log-level warning"
            stack.enter_context(running(command, REDIS_URL=stack.enter_context(redis())))
        else:
            stack.enter_context(running(f"arcadia serve --port {port}"))
        wait_until(lambda: listening(port))
        yield f"http://127.0.0.1:{port}"


def browser(site: str, session: str = "") -> httpx.Client:
    token = secrets.token_hex(16)
    cookies, headers = {"sessionid": session, "csrftoken": token}, {"X-CSRFToken": token, "HX-Request": "true"}
    return httpx.Client(base_url=site, cookies=cookies, headers=headers, timeout=60, trust_env=False)


def save(client: httpx.Client, campaign: Campaign) -> list[httpx.Response]:
    with client:
        return [client.post("/c/rush/orders/", data=sheet(campaign, version)) for version in range(SAVES_EACH)]


def read(client: httpx.Client) -> list[httpx.Response]:
    with client:
        return [client.get("/c/rush/gazette/") for _ in range(READINGS_EACH)]


def measure() -> Iterator[Figure]:
    campaign = campaign_of("rush", PLAYERS + 10, months=2)
    sessions = seat_players(campaign, PLAYERS)
    with served() as site, ThreadPoolExecutor(PLAYERS + READERS) as crowd:
        players, readers = [browser(site, each) for each in sessions], [browser(site) for _ in range(READERS)]
        campaign.turns.current().update(deadline=timezone.now() + timedelta(minutes=1))
        started = time.perf_counter()
        visits = [
            *(crowd.submit(save, each, campaign) for each in players),
            *(crowd.submit(read, each) for each in readers),
        ]
        answers = [answer for visit in visits for answer in visit.result()]
        seconds = time.perf_counter() - started
    sheets = campaign.turns.get(month=campaign.month).orders.filter(character__temperament="")
    kept = sum(sheets.values_list("version", flat=True))
    yield Figure(f"{PLAYERS} players save {SAVES_EACH} times at once as {READERS} read: all answered in", seconds, "s")
    yield Figure(
        "  19 in 20 waited less than", quantiles([each.elapsed.total_seconds() for each in answers], n=20)[-1], "s"
    )
    yield Figure("  errors", sum(each.status_code != 200 for each in answers), at_most=0)
    yield Figure("  saves lost", PLAYERS * SAVES_EACH - kept, at_most=0)
