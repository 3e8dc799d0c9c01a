"""Notices that follow from time passing."""

from collections.abc import Iterator
from datetime import datetime, timedelta

from django.db.models import Exists, OuterRef
from django.utils import timezone

from arcadia.campaigns.models import Membership, Role
from arcadia.engine.dice import derive
from turns.models import SentPetition, Turn
from turns.models.attendance import silent_in
from turns.models.notices import Notice
from turns.notices.announcing import closes, notice, queue

WARNING = timedelta(hours=24)
#: The sheet saves as he types, so a petition is left to settle before anyone is told of it.
SETTLING = timedelta(minutes=5)
KEPT = timedelta(days=120)


def remind() -> None:
    now = timezone.now()
    queue([*missing_orders(now), *petitions(now)])
    Notice.objects.filter(due=None, queued_at__lt=now - KEPT).delete()


def missing_orders(now: datetime) -> Iterator[Notice]:
    closing = Turn.objects.filter(state=Turn.State.OPEN, campaign__paused=False, deadline__range=(now, now + WARNING))
    for turn in closing.select_related("campaign"):
        if turn.deadline - now <= (turn.deadline - turn.opened_at) / 2:
            for man in silent_in(turn).select_related("player"):
                text = f"{man} has no orders for {turn.month}. {closes(turn, man.player)}"
                about = f"reminder:{turn.pk}:{turn.deadline.timestamp():.0f}"  # A deadline that moves gets another.
                yield notice(turn.campaign, about, man.player_id, "your orders are missing", text, "orders/")


def petitions(now: datetime) -> Iterator[Notice]:
    """One mail for each sender and kind, however often he changes his terms."""
    standing = SentPetition.objects.filter(turn__state=Turn.State.OPEN, late=False, sent_at__lte=now - SETTLING)
    seated = Membership.objects.filter(campaign=OuterRef("turn__campaign"), user=OuterRef("to__player"))
    wanted = standing.filter(Exists(seated.exclude(role=Role.READER)))
    for petition in wanted.select_related("turn__campaign", "to__player"):
        turn, man = petition.turn, petition.to
        about = f"petition:{turn.pk}:{derive(petition.sender_id, petition.policy)}"
        text = f"{petition.text}\n\nAnswer on your sheet, or your policy will. {closes(turn, man.player)}"
        yield notice(turn.campaign, about, man.player_id, f"a petition for {man}", text, "orders/")
