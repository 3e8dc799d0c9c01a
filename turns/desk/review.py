"""Taking a month from open to published by hand."""

from turns.desk.chair import Chair, DeskError
from turns.desk.comparing import Comparison
from turns.lifecycle import closing, publishing
from turns.lifecycle.inputs import gather
from turns.lifecycle.outcome import Outcome
from turns.models import Record, Turn
from turns.models.rulings import Proof


def resolve_now(chair: Chair) -> None:
    with chair.locked() as turn:
        if closing.close(turn.pk):
            closing.queue(turn.pk)


def resolve_again(chair: Chair) -> None:
    """Keeps the present result, for comparison. A month that is still open will be resolved in its time."""
    with chair.locked() as turn:
        if turn.state == Turn.State.REVIEW:
            Proof(turn=turn, outcome=Record.objects.only("outcome").get(turn=turn).outcome).save()
        if turn.state != Turn.State.OPEN:
            publishing.resolve_again(turn)


def comparison(chair: Chair) -> Comparison | None:
    """The result in review against the one before it, if there was one."""
    now, proof = chair.outcome, Proof.objects.filter(turn=chair.turn).first()
    return Comparison(Outcome.unpack(proof.outcome), now) if proof else None


def fingerprint(turn: Turn) -> str:
    """Of what the result in review was resolved from."""
    return Record.objects.filter(turn=turn).values_list("fingerprint", flat=True).first() or ""


def is_stale(turn: Turn) -> bool:
    return turn.state == Turn.State.REVIEW and gather(turn).fingerprint() != fingerprint(turn)


def publish(chair: Chair, *, seen: str) -> bool:
    """Publish the result that he has looked over. If it is out of date, resolve again instead and return False."""
    with chair.locked() as turn:
        if turn.state != Turn.State.REVIEW:
            raise DeskError(f"{turn} has not been resolved yet.")
        if seen != fingerprint(turn):
            raise DeskError(f"{turn} has been resolved again since you opened that page. Look it over, then publish.")
        if is_stale(turn):
            resolve_again(chair)
            return False
        Proof.objects.filter(turn=turn).delete()
        return publishing.publish(turn.pk)
