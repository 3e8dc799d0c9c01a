import datetime

import pytest
import time_machine
from django.db import OperationalError, connection

from arcadia.celery import app
from arcadia.tasks import heartbeat
from arcadia.ticker import Ticker

runs = []


@app.task
def fail():
    raise RuntimeError("a broken task")


@app.task
def sweep():
    runs.append("sweep")


def health(client):
    response = client.get("/healthz")
    return response.status_code, response.json()


def test_the_site_is_healthy_for_five_minutes_after_a_heartbeat(client, db):
    assert health(client) == (503, {"database": True, "scheduler": False})
    heartbeat.delay()
    assert health(client) == (200, {"database": True, "scheduler": True})
    with time_machine.travel(datetime.timedelta(minutes=6)):
        assert health(client) == (503, {"database": True, "scheduler": False})


def test_a_database_that_is_down_is_reported(client, db):
    def refuse(*_):
        raise OperationalError

    with connection.execute_wrapper(refuse):
        assert health(client) == (503, {"database": False, "scheduler": False})


@pytest.mark.django_db(transaction=True)
def test_the_ticker_outlives_a_failing_task_and_keeps_long_periods(settings, caplog):
    settings.PERIODS = {fail.name: 60, sweep.name: 3600}
    ticker = Ticker()
    ticker.tick()
    ticker.tick()
    assert runs == ["sweep"]
    assert caplog.messages == [f"The scheduled task {fail.name} failed."] * 2


def test_every_scheduled_task_exists(settings):
    app.loader.import_default_modules()
    assert set(settings.PERIODS) - set(app.tasks) == set()
