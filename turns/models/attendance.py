"""Whose orders a month waits for."""

from django.db.models import Q, QuerySet

from arcadia.campaigns.models import Membership, Role
from characters.models import Character, Whereabouts
from turns.models.turn import Turn


def players_in(turn: Turn) -> QuerySet[Character]:
    """The characters whose orders the month waits for."""
    playing = Character.objects.filter(Character.live, campaign=turn.campaign_id, arrived__lte=turn.month)
    seated = Membership.objects.filter(campaign=turn.campaign_id).exclude(role=Role.READER).values("user")
    return playing.filter(player__in=seated, temperament="").exclude(whereabouts=Whereabouts.COUNTRY)


def silent_in(turn: Turn) -> QuerySet[Character]:
    return players_in(turn).exclude(Q(orders__turn=turn) | Q(standing_orders__isnull=False))


def unready_in(turn: Turn) -> QuerySet[Character]:
    return players_in(turn).exclude(pk__in=turn.orders.filter(ready=True).values("character"))
