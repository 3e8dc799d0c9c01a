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
    """A month's three transactions each end by saving a turn, and may be held before the commit or after.

    The last may also be held between recording the month and publishing it.
    """
    if created:
        before, after = "publishing", "published"
    elif instance.state == "review":
        halt(instance.campaign.slug, "recording")
        return
    elif "closed_at" in (update_fields or ()):
        before, after = "closing", "closed"
    elif "attempts" in (update_fields or ()):
        before, after = "taking-up", "resolving"
    else:
        return
    halt(instance.campaign.slug, before)
    transaction.on_commit(partial(halt, instance.campaign.slug, after))


post_save.connect(turn_saved, sender="turns.Turn")
