"""A player's own writing, of every character that he has had here."""

from django.db.models import Q, QuerySet

from arcadia.campaigns.access import Visit
from turns.models import Turn
from turns.models.press import Piece


def pieces_by(visit: Visit) -> QuerySet[Piece]:
    himself = visit.campaign.participants.filter(user=visit.account).values("key")
    his = Q(kept_by="", author__player=visit.account) | Q(kept_by__in=himself)
    own = Piece.objects.filter(his, author__campaign=visit.campaign)
    return own.select_related("printed_in", "author").order_by("-pk")


def still_his(visit: Visit) -> QuerySet[Piece]:
    return pieces_by(visit).exclude(printed_in__state=Turn.State.PUBLISHED)


def open_to_rewriting(visit: Visit) -> QuerySet[Piece]:
    """He may withdraw what he wrote as a man whom he no longer plays, but not put new words in his mouth."""
    return still_his(visit).filter(author__player=visit.account)
