"""Taking a month from open to published by hand."""

from turns.gm.comparing import Comparison
from turns.gm.desk import Desk, DeskError
from turns.lifecycle import publishing
from turns.lifecycle.inputs import gather
from turns.lifecycle.outcome import Outcome
from turns.models import Record, Turn
from turns.models.rulings import EarlierResult
from turns.sheet import closing


def resolve_now(desk: Desk) -> None:
    with desk.locked() as turn:
        if closing.close(turn.pk):
            closing.queue(turn.pk)


def resolve_again(desk: Desk) -> None:
    """Keeps the present result, for comparison. A month that is still open will be resolved in its time."""
    with desk.locked() as turn:
        if turn.state == Turn.State.REVIEW:
            EarlierResult(turn=turn, outcome=Record.objects.only("outcome").get(turn=turn).outcome).save()
        if turn.state != Turn.State.OPEN:
            publishing.resolve_again(turn)


def comparison(desk: Desk) -> Comparison | None:
    """The result in review against the one before it, if there was one."""
    now, earlier = desk.outcome, EarlierResult.objects.filter(turn=desk.turn).first()
    return Comparison(Outcome.unpack(earlier.outcome), now) if earlier else None


def fingerprint(turn: Turn) -> str:
    """Of what the result in review was resolved from."""
    return Record.objects.filter(turn=turn).values_list("fingerprint", flat=True).first() or ""


def is_stale(turn: Turn) -> bool:
    return turn.state == Turn.State.REVIEW and gather(turn).fingerprint() != fingerprint(turn)


def publish(desk: Desk, *, seen: str) -> bool:
    """Publish the result that he has looked over. If it is out of date, resolve again instead and return False."""
    with desk.locked() as turn:
        if turn.state != Turn.State.REVIEW:
            raise DeskError(f"{turn} has not been resolved yet.")
        if seen != fingerprint(turn):
            raise DeskError(f"{turn} has been resolved again since you opened that page. Look it over, then publish.")
        if is_stale(turn):
            resolve_again(desk)
            return False
        EarlierResult.objects.filter(turn=turn).delete()
        return publishing.publish(turn.pk)
