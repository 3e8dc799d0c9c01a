"""Moving a deadline. Each of these is safe to send again."""

from datetime import datetime, timedelta

from django.utils import timezone

from arcadia.campaigns.models import Campaign
from turns.gm.desk import Desk, DeskError
from turns.lifecycle.schedule import a_full_turn_after, deadline_on, local_day
from turns.models import Turn

LONGEST_EXTENSION = 90


def pause(desk: Desk) -> None:
    with desk.locked() as turn:
        Campaign.objects.filter(pk=turn.campaign_id).update(paused=True)


def carry_on(desk: Desk) -> None:
    """A deadline that passed during the pause would close the month unannounced, so it moves a full turn away."""
    with desk.locked() as turn:
        now, was_paused = timezone.now(), Campaign.objects.filter(pk=turn.campaign_id, paused=True).update(paused=False)
        if was_paused and turn.state == Turn.State.OPEN and turn.deadline <= now:
            set_deadline(desk, a_full_turn_after(turn.campaign, now))


def extended(turn: Turn, days: int) -> datetime:
    last = max(turn.deadline, timezone.now())
    return deadline_on(turn.campaign, local_day(turn.campaign, last) + timedelta(days=days))


def extend(desk: Desk, days: int, *, seen: datetime) -> None:
    """`seen` is the deadline that he was looking at: if it has moved since, this has been done already."""
    with desk.locked() as turn:
        if turn.deadline == seen:
            set_deadline(desk, extended(turn, days))


def set_deadline(desk: Desk, deadline: datetime) -> None:
    with desk.locked() as turn:
        if turn.state != Turn.State.OPEN:
            raise DeskError(f"Orders for {turn} have already closed.")
        turn.deadline = deadline
        turn.save(update_fields=["deadline"])
