"""Loaded into a worker or a server under test, to hold it at one step of a month while a fault is arranged.

A file named CAMPAIGN.STEP in the working folder asks for one halt. The process that comes to that step renames the
file, and goes on once it is gone.
"""

import time
from contextlib import suppress
from functools import partial
from pathlib import Path

from django.db import transaction
from django.db.models.signals import post_save


def halt(slug, step):
    with suppress(FileNotFoundError):
        halted = Path(f"{slug}.{step}").rename(f"{slug}.halted")
        while halted.exists():
            time.sleep(0.1)


def turn_saved(instance, created, update_fields, **_):
    """Each of a month's three transactions ends by saving a turn. It may be held before its commit, or after."""
    if created:
        before, after = "publishing", "published"
    elif "closed_at" in (update_fields or ()):
        before, after = "closing", "closed"
    elif "attempts" in (update_fields or ()):
        before, after = "taking-up", "resolving"
    else:
        return
    halt(instance.campaign.slug, before)
    transaction.on_commit(partial(halt, instance.campaign.slug, after))


post_save.connect(turn_saved, sender="turns.Turn")
