"""Many campaigns due in the same minute."""

import time
from collections.abc import Iterator
from contextlib import contextmanager

from celery import Celery
from django.conf import settings
from django.db.models import Count, QuerySet
from django.utils import timezone

from arcadia.campaigns.models import Campaign
from benchmarks.figure import Figure
from benchmarks.site import redis, running, wait_until
from turns import tasks
from turns.lifecycle import births
from turns.models import Turn
from turns.sheet.briefing import brief_rivals
from turns.simulation import campaigns

CAMPAIGNS, CHARACTERS = 200, 30


def all_due(batch: str) -> QuerySet[Turn]:
    """Each batch is the same campaigns, so that each is the same work."""
    for number in range(CAMPAIGNS):
        campaign = campaigns.start(f"{batch}-{number}", seed=number)
        births.add_rivals(campaign, CHARACTERS)
        brief_rivals(campaign.turns.get().pk)
    turns = Turn.objects.filter(campaign__slug__startswith=f"{batch}-")
    turns.update(deadline=timezone.now())
    return turns


@contextmanager
def workers(count: int) -> Iterator[Celery]:
    with (
        redis() as address,
        running(f"celery --app arcadia worker --concurrency {count}", REDIS_URL=address),
        Celery(broker=address, set_as_current=False, fixups=[]) as app,
    ):
        wait_until(app.control.ping)
        yield app


def seconds_to_publish(batch: str, count: int) -> float:
    """With no workers, the embedded scheduler plays them."""
    turns = all_due(batch)
    if not count:
        started = time.perf_counter()
        tasks.tick()
        return time.perf_counter() - started
    with workers(count) as app:
        started = time.perf_counter()
        app.send_task(tasks.tick.name)
        wait_until(lambda: turns.filter(state=Turn.State.PUBLISHED).count() >= CAMPAIGNS)
        return time.perf_counter() - started


def measure() -> Iterator[Figure]:
    what = f"{CAMPAIGNS} campaigns of {CHARACTERS}"
    if settings.DATABASE_URL:
        one, two = seconds_to_publish("due-one", 1), seconds_to_publish("due-two", 2)
        yield Figure(f"{what}, one worker", one, "s")
        yield Figure(f"{what}, two workers", two, "s")
        yield Figure("  two against one", one / two, "times", at_least=1.6)
    else:
        yield Figure(f"{what}, embedded", seconds_to_publish("due", 0), "s")
    due = Campaign.objects.filter(slug__startswith="due-").annotate(gazettes=Count("turns__gazette"))
    yield Figure("  not published exactly once", due.exclude(gazettes=1).count(), at_most=0)
