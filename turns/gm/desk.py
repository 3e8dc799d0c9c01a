from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from functools import cached_property

from django.db import transaction

from arcadia.accounts.models import User
from arcadia.campaigns import audit
from arcadia.campaigns.models import AuditEntry, Campaign
from arcadia.engine import snapshot
from arcadia.errors import RefusedError
from characters.admin.edits import players_of
from characters.models import Character
from turns.gazette.rolls import NamedRoll, named_rolls
from turns.lifecycle.edits import names_in
from turns.lifecycle.outcome import Outcome
from turns.models import Record, Turn


class DeskError(RefusedError):
    """Nothing was changed. The message is for the GM."""


@dataclass
class Desk:
    """A GM, at the month that is under way."""

    gm: User
    turn: Turn

    @property
    def campaign(self) -> Campaign:
        return self.turn.campaign

    @cached_property
    def blindfolded(self) -> bool:
        """A GM who plays, where months publish themselves, learns the result when his players do."""
        playing = Character.objects.filter(Character.live, campaign=self.campaign, player=self.gm)
        return self.campaign.auto_publish and playing.exists()

    @cached_property
    def outcome(self) -> Outcome:
        if self.blindfolded:
            raise DeskError("You play in this campaign and it publishes without review, so you have no preview.")
        record = Record.objects.filter(turn=self.turn, turn__state=Turn.State.REVIEW).only("outcome").first()
        if record is None:
            raise DeskError(f"{self.turn} has not been resolved yet.")
        return Outcome.unpack(record.outcome)

    @cached_property
    def rolls(self) -> dict[str, NamedRoll]:
        """Every roll of the month in review, by its key."""
        return named_rolls(self.outcome.rolls(), names_in(snapshot.unpack(self.outcome.after)))

    @contextmanager
    def locked(self) -> Iterator[Turn]:
        with transaction.atomic():
            self.turn = Turn.objects.locked(self.turn.pk)
            if self.turn.state not in Turn.UNDER_WAY:
                raise DeskError(f"{self.turn} has been {self.turn.state} meanwhile, so nothing was done.")
            yield self.turn

    def log(
        self,
        action: str,
        subject: object,
        changes: Iterable[tuple[str, str, str]] = (),
        *,
        reason: str = "",
        men: Iterable[str] = (),
        sealed: bool = False,
    ) -> AuditEntry:
        """The players of the characters with these keys may read the entry."""
        touches = players_of(self.campaign.pk, men)
        return audit.log(
            self.campaign, self.gm, action, subject, changes, reason=reason, touches=touches, sealed=sealed
        )
