"""The embedded mode's scheduler: Celery beat's schedule, run eagerly in a thread of the web process."""

import logging
import threading
import time

from django.conf import settings
from django.db import close_old_connections

from arcadia.celery import app

log = logging.getLogger(__name__)

PAUSE = 5


class Ticker(threading.Thread):
    """Runs every task at the start. Those due each minute cost little here, so they run after every pause."""

    def __init__(self) -> None:
        # A month is resolved and published in transactions, so the process may end at any moment.
        super().__init__(name="ticker", daemon=True)
        self.due: dict[str, float] = {}

    def run(self) -> None:
        app.loader.import_default_modules()
        self.perform("turns.tasks.end_leases")
        while True:
            self.tick()
            time.sleep(PAUSE)

    def tick(self) -> None:
        for task, period in settings.PERIODS.items():
            if time.monotonic() < self.due.get(task, 0):
                continue
            if period > 60:
                self.due[task] = time.monotonic() + period
            self.perform(task)

    def perform(self, task: str) -> None:
        try:
            close_old_connections()
            app.tasks[task].apply(throw=True)
        except Exception:
            log.exception("The scheduled task %s failed.", task)
