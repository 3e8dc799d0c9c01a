from celery import current_app
from django.db import transaction
from django.utils import timezone

from turns.models import Turn
from turns.models.attendance import players_in, silent_in, unready_in
from turns.sheet.briefing import brief_rivals
from turns.sheet.hearing import read_the_diary

SPECIAL_ORDER = "A player has sent a special order."


@transaction.atomic
def close(turn_id: int, *, only_if_due: bool = False) -> bool:
    """Stop taking orders. Returns whether this call did so."""
    turn = Turn.objects.locked(turn_id)
    if turn.state != Turn.State.OPEN or (only_if_due and turn.takes_orders):
        return False
    if not turn.rivals_briefed:
        brief_rivals(turn_id)
    read_the_diary(turn)
    turn.state, turn.closed_at, turn.held_because = Turn.State.CLOSED, timezone.now(), reason_to_hold(turn)
    turn.save(update_fields=["state", "closed_at", "held_because"])
    return True


def reason_to_hold(turn: Turn) -> str:
    if turn.campaign.self_paced:
        return ""
    if (players := players_in(turn).count()) and 2 * silent_in(turn).count() > players:
        return "More than half the players sent no orders."
    # JSON escapes a quotation mark inside a string, so only the sheet's own key can match.
    if turn.orders.filter(document__contains='"special":').exists():
        return SPECIAL_ORDER
    return ""


def queue(turn_id: int) -> None:
    """Have the month played once this transaction commits. If the broker is down, the next tick queues it."""
    transaction.on_commit(lambda: current_app.signature("turns.tasks.play_month", [turn_id]).delay(), robust=True)


def close_if_all_ready(turn: Turn) -> None:
    campaign = turn.campaign
    may_close = campaign.self_paced or (campaign.early_when_ready and not campaign.paused and players_in(turn).exists())
    if may_close and not unready_in(turn).exists() and close(turn.pk):
        queue(turn.pk)
