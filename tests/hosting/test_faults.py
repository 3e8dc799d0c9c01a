"""Each fault strikes six campaigns at once, whose months are held one at each step from closing to published."""

import sys
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack

import httpx
import pytest
from django.conf import global_settings
from django.db import connection, transaction
from django.db.models import F
from django.test import Client
from django.urls import reverse

from arcadia.accounts.models import User
from arcadia.campaigns.models import Campaign
from arcadia.models import Heartbeat
from tests.arcadia.factories import PASSWORD
from tests.hosting.months import STEPS, due_month, is_published, open_month, result_of, save_in_time, undisturbed
from tests.hosting.processes import ROOT, free_port, running, wait_for_page, wait_until
from tests.hosting.servers import command_of
from tests.writes.forms import form_on
from turns.gm import deadlines
from turns.gm.desk import Desk
from turns.lifecycle.resolving import lease
from turns.models import Turn
from turns.sheet.saving import TooLateError


class Works:
    """Celery workers, and the months that they have been given."""

    def __init__(self, folder, redis, settings):
        self.folder, self.redis, self.settings, self.workers, self.turns = folder, redis, settings, ExitStack(), {}

    def start_worker(self, processes, **settings):
        command = [*command_of("worker"), "--concurrency", str(processes), "--include", "tests.hosting.halting"]
        self.workers.enter_context(running(command, self.folder, **self.settings, **settings))

    def kill_workers(self):
        self.workers.close()

    def hold(self, steps, **month):
        """Returns once there is a month at each of these steps."""
        for step in steps:
            (self.folder / f"{step}.{step}").touch()
            self.turns[step] = due_month(step, **month)
        self.deliver()
        wait_until(lambda: len(list(self.folder.glob("*.halted"))) == len(steps))

    def deliver(self):
        for turn in self.turns.values():
            self.redis.send("turns.tasks.play_month", turn.pk)

    def release(self):
        for halted in self.folder.glob("*.halted"):
            halted.unlink()

    def finish(self):
        """Tick, as beat would, until every month is out and no task is left that could play one again."""
        self.release()
        wait_until(self.published_or_tick, every=1)
        wait_until(self.is_idle)
        return {step: result_of(turn) for step, turn in self.turns.items()}

    def published_or_tick(self):
        self.redis.send("turns.tasks.tick")
        return all(map(is_published, self.turns.values()))

    def is_idle(self):
        return self.redis.call("EXISTS", "celery", "unacked") == 0


@pytest.fixture
def works(tmp_path, redis, production):
    works = Works(tmp_path, redis, production)
    with works.workers:
        yield works


@pytest.fixture
def held(works):
    works.start_worker(len(STEPS))
    works.hold(STEPS)
    return works


def let_leases_run_out(**which):
    Turn.objects.filter(**which).update(attempted_at=F("attempted_at") - lease())


def waiting_for_locks():
    with connection.cursor() as cursor:
        cursor.execute("SELECT count(DISTINCT pid) FROM pg_locks WHERE NOT granted")
        return cursor.fetchone()[0]


def everywhere(result):
    return dict.fromkeys(STEPS, result)


def test_the_worker_is_killed(held, redis):
    held.kill_workers()
    redis.call("DEL", "unacked")  # Redis would keep the dead worker's tasks for an hour; nothing may depend on them.
    let_leases_run_out()
    held.start_worker(2)
    assert held.finish() == everywhere(undisturbed())


def test_postgresql_crashes_and_comes_back(held, postgres):
    connection.close()
    postgres.crash()
    postgres.start()
    assert held.finish() == everywhere(undisturbed())


def test_postgresql_is_still_down_when_the_worker_goes_on(held, postgres):
    connection.close()
    postgres.crash()
    try:
        held.release()
        wait_until(held.is_idle)
    finally:
        postgres.start()
    let_leases_run_out()
    assert held.finish() == everywhere(undisturbed())


@pytest.mark.parametrize("fault", ["emptied", "restarted"])
def test_redis_loses_everything(held, redis, fault):
    held.turns["queued"] = due_month("queued")
    redis.send("turns.tasks.play_month", held.turns["queued"].pk)
    if fault == "emptied":
        redis.call("FLUSHALL")
    else:
        redis.crash()
        redis.start()
    assert held.finish() == dict.fromkeys([*STEPS, "queued"], undisturbed())


def test_a_second_worker_is_given_the_same_months(held):
    """It waits for the three that are in a transaction, and overtakes the rest, the first being taken for dead."""
    let_leases_run_out(campaign__slug="resolving")
    held.start_worker(len(STEPS))
    held.deliver()
    wait_until(lambda: waiting_for_locks() == 3)
    wait_until(lambda: all(is_published(held.turns[step]) for step in ("closed", "resolving")))
    assert held.finish() == everywhere(undisturbed())


def test_a_month_that_hangs_does_not_keep_its_worker(works, redis):
    works.start_worker(1, MONTH_LEASE_SECONDS="15")  # Time enough to come to the halt on a busy machine.
    works.hold(["closing"])
    redis.send("arcadia.tasks.heartbeat")
    wait_until(Heartbeat.objects.exists)
    assert result_of(works.turns["closing"])["turns"] == ["open"]


def test_closing_waits_for_a_sheet_that_is_being_saved(works):
    works.start_worker(1)
    works.turns["paris"] = due_month("paris", with_sheet=False)
    with transaction.atomic():
        save_in_time(works.turns["paris"])
        works.deliver()
        wait_until(waiting_for_locks)
    assert works.finish() == {"paris": undisturbed()}


def test_a_sheet_that_waits_for_closing_is_refused(works):
    def save():
        try:
            save_in_time(works.turns["closing"])
        finally:
            connection.close()

    works.start_worker(1)
    works.hold(["closing"], with_sheet=False)
    with ThreadPoolExecutor(1) as browser:
        saving = browser.submit(save)
        try:
            wait_until(waiting_for_locks)
        finally:
            works.release()
    assert isinstance(saving.exception(), TooLateError)
    assert not works.turns["closing"].orders.filter(character__temperament="").exists()


def test_a_pause_that_is_committed_as_the_deadline_comes_holds(works):
    works.start_worker(1)
    turn = works.turns["paris"] = due_month("paris")
    with transaction.atomic():
        deadlines.pause(Desk(User.objects.get(), turn))
        works.deliver()
        wait_until(waiting_for_locks)
    wait_until(works.is_idle)
    assert result_of(turn)["turns"] == ["open"]


def test_the_campaigns_form_waits_for_its_month_and_holds_nothing_meanwhile(production):
    """Publishing locks the month and then the campaign. The other way round, the two would wait for each other."""
    turn, client = open_month("paris"), Client()
    client.force_login(User.objects.create_superuser("treville", "treville@example.org"))
    form = form_on(client, f"/admin/campaigns/campaign/{turn.campaign_id}/change/", "Schedule")

    def rename():
        try:
            return form.send(name="Lutetia").status_code
        finally:
            connection.close()

    with ThreadPoolExecutor(1) as browser, transaction.atomic():
        Turn.objects.locked(turn.pk)
        saving = browser.submit(rename)
        wait_until(waiting_for_locks)
        Campaign.objects.select_for_update(nowait=True, no_key=True).get()
    assert (saving.result(), Campaign.objects.get().name) == (302, "Lutetia")


def test_a_frozen_redis_stops_neither_signing_in_nor_closing_a_month(production, redis, settings, tmp_path):
    settings.PASSWORD_HASHERS = global_settings.PASSWORD_HASHERS
    turn, port = open_month("paris"), free_port()
    User.objects.create_superuser("treville", "treville@example.org", PASSWORD)
    site = f"http://127.0.0.1:{port}"
    web = ["gunicorn", "arcadia.wsgi", "--bind", f"127.0.0.1:{port}"]
    with (
        running(web, tmp_path, SITE_URL=site, **production),
        httpx.Client(base_url=site, trust_env=False, timeout=25) as gm,
    ):
        wait_for_page(site)

        def send(address, **fields):
            gm.get("/accounts/login/", follow_redirects=True)
            return gm.post(address, data={"csrfmiddlewaretoken": gm.cookies["csrftoken"], **fields}).status_code

        redis.freeze()
        assert send("/accounts/login/", login="treville@example.org", password=PASSWORD) == 302
        assert send(reverse("admin:desk_resolve", args=[turn.campaign_id])) == 302
    assert result_of(turn)["turns"] == ["closed"]


def test_the_embedded_server_is_killed_at_every_step_of_one_month(embedded, tmp_path):
    expected, turn, halted = undisturbed(), due_month("paris"), tmp_path / "paris.halted"
    serve = [sys.executable, "-c", "import tests.hosting.halting, arcadia.cli; arcadia.cli.main()", "serve", "--port=0"]
    for step in STEPS:
        (tmp_path / f"paris.{step}").touch()
        with running(serve, tmp_path, PYTHONPATH=str(ROOT)):
            wait_until(halted.exists)
        halted.unlink()
    assert result_of(turn) == expected
