"""Moving a deadline. Each of these is safe to send again."""

from datetime import datetime, timedelta

from django.utils import timezone

from arcadia.campaigns.models import Campaign
from turns.gm.desk import Desk, DeskError
from turns.lifecycle.schedule import a_full_turn_after, deadline_on, local_day
from turns.models import Turn
from turns.notices.announcing import closes, deadline_moved

LONGEST_EXTENSION = 90


def pause(desk: Desk) -> None:
    with desk.locked() as turn:
        Campaign.objects.filter(pk=turn.campaign_id).update(paused=True)


def carry_on(desk: Desk) -> None:
    """A deadline that passed during the pause would close the month unannounced, so it moves a full turn away."""
    with desk.locked() as turn:
        now, was_paused = timezone.now(), Campaign.objects.filter(pk=turn.campaign_id, paused=True).update(paused=False)
        if was_paused and turn.state == Turn.State.OPEN:
            if turn.deadline <= now:
                turn.regular_deadline = turn.regular_deadline or turn.deadline
                turn.deadline = a_full_turn_after(turn.campaign, now)
            turn.times_rescheduled += 1
            turn.save(update_fields=["deadline", "regular_deadline", "times_rescheduled"])
            deadline_moved(turn, "stands again, after the pause")


def extended(turn: Turn, days: int) -> datetime:
    last = max(turn.deadline, timezone.now())
    return deadline_on(turn.campaign, local_day(turn.campaign, last) + timedelta(days=days))


def extend(desk: Desk, days: int, *, seen: datetime) -> None:
    """`seen` is the deadline that he was looking at: if it has moved since, he may not want it moved again."""
    with desk.locked() as turn:
        if turn.deadline != seen:
            raise DeskError(f"Not extended: the deadline had moved since you opened that page. {closes(turn, None)}")
        set_deadline(desk, extended(turn, days))


def set_deadline(desk: Desk, deadline: datetime, *, for_good: bool = False) -> None:
    """Later months keep the regular day, unless it is moved `for_good`. The players are told."""
    with desk.locked() as turn:
        if turn.state != Turn.State.OPEN:
            raise DeskError(f"Orders for {turn} have already closed.")
        was, turn.deadline = turn.deadline, deadline
        turn.regular_deadline = None if for_good else turn.regular_deadline or was
        turn.times_rescheduled += 1
        turn.save(update_fields=["deadline", "regular_deadline", "times_rescheduled"])
        if deadline != was and not turn.campaign.paused:
            deadline_moved(turn, "is extended" if deadline > was else "is brought forward")
