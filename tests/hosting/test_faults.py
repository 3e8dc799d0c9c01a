"""Each fault strikes eight campaigns at once, whose months are held one at each step from closing to published."""

import sys
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack

import pytest
from django.db import connection, transaction
from django.db.models import F

from arcadia.models import Heartbeat
from tests.hosting.months import STEPS, due_month, is_published, result_of, save_in_time, undisturbed
from tests.hosting.processes import ROOT, running, wait_until
from tests.hosting.servers import command_of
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
    """It waits for the four that are in a transaction, and overtakes the rest, the first being taken for dead."""
    let_leases_run_out(campaign__slug="resolving")
    held.start_worker(len(STEPS))
    held.deliver()
    wait_until(lambda: waiting_for_locks() == 4)
    wait_until(lambda: all(is_published(held.turns[step]) for step in ("closed", "resolving", "recorded")))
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


def test_the_embedded_server_is_killed_at_every_step_of_one_month(embedded, tmp_path):
    expected, turn, halted = undisturbed(), due_month("paris"), tmp_path / "paris.halted"
    serve = [sys.executable, "-c", "import tests.hosting.halting, arcadia.cli; arcadia.cli.main()", "serve", "--port=0"]
    for step in STEPS:
        (tmp_path / f"paris.{step}").touch()
        with running(serve, tmp_path, PYTHONPATH=str(ROOT)):
            wait_until(halted.exists)
        halted.unlink()
    assert result_of(turn) == expected
