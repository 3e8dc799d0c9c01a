"""Resolving publishes its result, or stores it for the GM's review. It is safe to repeat, and to interrupt."""

import logging
from datetime import timedelta

from django.conf import settings
from django.db import connection, transaction
from django.utils import timezone

from arcadia.engine import snapshot
from arcadia.engine.garbage import uncollected
from arcadia.engine.upgrades import RELEASE
from turns.gazette.memory.keeping import memory_before
from turns.lifecycle.inputs import gather, pack
from turns.lifecycle.outcome import Resolved, outcome_and_world
from turns.lifecycle.publishing import publish, publish_locked
from turns.models import Record, Turn
from turns.notices.announcing import month_failed, month_in_review

logger = logging.getLogger(__name__)

MOST_ATTEMPTS = 3


def lease() -> timedelta:
    """How long a worker has a month to itself. After that it is taken for dead."""
    return timedelta(seconds=settings.MONTH_LEASE_SECONDS)


@uncollected()
def play(turn_id: int) -> None:
    """Take a closed month as far as it goes without its GM."""
    if turn := begin_attempt(turn_id):
        try:
            resolve_turn(turn)
        except Exception as error:
            record_failure(turn, error)
    turn = Turn.objects.select_related("campaign").get(pk=turn_id)
    if turn.state == Turn.State.REVIEW and turn.publishes_itself:
        try:
            publish(turn_id)
        except Exception as error:
            record_failure(turn, error)


@transaction.atomic
def begin_attempt(turn_id: int) -> Turn | None:
    """The attempt is counted before it is made, so that a month which kills its worker is not tried for ever."""
    turn, now = Turn.objects.locked(turn_id), timezone.now()
    if turn.state != Turn.State.CLOSED or (turn.attempted_at and now < turn.attempted_at + lease()):
        return None
    if turn.attempts >= MOST_ATTEMPTS:
        fail(turn, turn.error or "The worker stopped each time that it took up this month.")
        return None
    turn.attempts, turn.attempted_at = turn.attempts + 1, now
    turn.save(update_fields=["attempts", "attempted_at"])
    return turn


def resolve_turn(turn: Turn) -> None:
    revision, inputs = turn.campaign.revision, gather(turn)
    before, digest = snapshot.pack_and_digest(inputs.before)
    outcome, after = outcome_and_world(inputs, memory_before(turn))
    record = Record(
        turn=turn,
        release=RELEASE,
        before=before,
        instructions=pack(inputs.instructions),
        fingerprint=inputs.fingerprint(digest),
        digest=outcome.digest,
        carried_out=outcome.carried_out,
    )
    with transaction.atomic():
        if not (locked := locked_if_unchanged(turn)):
            return
        record.outcome = b"" if locked.publishes_itself else outcome.pack()
        record.save()
        locked.state, locked.error = Turn.State.REVIEW, ""
        locked.save(update_fields=["state", "error"])
        if locked.publishes_itself:
            publish_locked(locked, Resolved(revision, inputs, outcome, after))
        else:
            month_in_review(locked)


def locked_if_unchanged(turn: Turn) -> Turn | None:
    """The turn, locked, unless another worker or its GM has moved it on since we read it."""
    now = Turn.objects.locked(turn.pk)
    return now if (now.state, now.attempted_at) == (turn.state, turn.attempted_at) else None


def record_failure(turn: Turn, error: Exception) -> None:
    logger.error("%s of %s could not be played.", turn, turn.campaign, exc_info=error)
    if not connection.is_usable():  # If the database is back already, the month need not wait out its lease.
        connection.close()
    with transaction.atomic():
        if not (locked := locked_if_unchanged(turn)):
            return
        words = f"{type(error).__name__}: {error}"
        if locked.attempts >= MOST_ATTEMPTS:
            fail(locked, words)
        else:
            locked.state, locked.attempted_at, locked.error = Turn.State.CLOSED, None, words
            locked.save(update_fields=["state", "attempted_at", "error"])


def fail(turn: Turn, error: str) -> None:
    turn.state, turn.error = Turn.State.FAILED, error
    turn.save(update_fields=["state", "error"])
    month_failed(turn)
