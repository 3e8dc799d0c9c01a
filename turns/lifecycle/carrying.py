"""What belongs to a turn, and comes back when its month comes round again after an undo.

Every model with a link to `Turn` is in `CARRIED` or in `LEFT_BEHIND`, which a test checks.
"""

from collections.abc import Callable, Iterable
from dataclasses import dataclass
from typing import Any

import msgspec
from django.db.models import Model, QuerySet

from characters.models import Character
from turns.lifecycle.inputs import instructions_of
from turns.models import Orders, Turn
from turns.models.rulings import Ruling
from turns.rules.sheets import Draft


@dataclass
class Handover:
    """From an undone turn to the one that takes its place, once the world is as that month is to find it."""

    old: Turn
    new: Turn
    #: Otherwise the month is open for orders.
    replay: bool

    @property
    def living(self) -> QuerySet[Character]:
        return Character.objects.filter(Character.live, campaign=self.new.campaign_id)

    @property
    def writers(self) -> QuerySet[Character]:
        """Those who have back what they wrote. In a reopened month, rivals write anew."""
        if self.replay:
            return self.living
        return self.living.filter(temperament="").exclude(pk__in=self.old.withdrawals.values("character"))

    def copy(self, rows: Iterable[Model], **changes: Any) -> None:
        """Save these rows again, as the new turn's."""
        copies = list(rows)
        for row in copies:
            for name, value in {"pk": None, "turn": self.new, **changes}.items():
                setattr(row, name, value)
        if copies:
            type(copies[0])._base_manager.bulk_create(copies)


def sheets(handover: Handover) -> None:
    written = handover.old.orders.filter(character__in=handover.writers)
    if not handover.replay:
        # A month that ran on standing orders runs on them as they now are.
        sent = written.exclude(version=0) if handover.old.published_at else written
        handover.copy(map(in_good_time, sent), ready=False)
    elif handover.old.published_at:
        handover.copy(as_played(handover, written))
    else:
        handover.copy(written)


def as_played(handover: Handover, written: Iterable[Orders]) -> Iterable[Orders]:
    """Standing orders may have changed since, so those that were played become saved sheets."""
    played, saved = instructions_of(handover.old.record).sheets, {each.character_id: each for each in written}
    for man in handover.living.only("key"):
        if man.key in played:
            orders = saved.get(man.pk) or Orders(character=man, version=1)
            orders.document = bytes(played[man.key]).decode()
            yield orders


def in_good_time(orders: Orders) -> Orders:
    sheet = msgspec.json.decode(orders.document, type=Draft)
    sheet.pop("late", None)
    orders.document, orders.sent_in_time = msgspec.json.encode(sheet).decode(), []
    return orders


def petitions(handover: Handover) -> None:
    sent = handover.old.petitions.filter(sender__in=handover.writers, to__left_in=None)
    handover.copy(sent, **({} if handover.replay else {"late": False}))


def invitations(handover: Handover) -> None:
    handover.copy(handover.old.invitations.filter(host__in=handover.writers))


def rulings(handover: Handover) -> None:
    made = handover.old.rulings.all()
    handover.copy(made if handover.new.seed == handover.old.seed else made.exclude(kind__in=Ruling.ON_DICE))


def press(handover: Handover) -> None:
    """A replay prints these pieces and no others. In a reopened month they take their chance with the rest."""
    handover.old.pieces.update(printed_in=handover.new if handover.replay else None)


CARRIED: dict[str, Callable[[Handover], None]] = {
    "turns.orders": sheets,
    "turns.sentpetition": petitions,
    "turns.invitation": invitations,
    "turns.ruling": rulings,
    "turns.piece": press,
}

#: What a month gave rise to, which playing it again writes anew, and the undo's own books.
LEFT_BEHIND = {
    "turns.earlierresult",
    "turns.gazette",
    "turns.post",
    "turns.publicfacts",
    "turns.recollection",
    "turns.record",
    "turns.report",
    "turns.sheetversion",
    "turns.undoing",
    "turns.withdrawal",
}
