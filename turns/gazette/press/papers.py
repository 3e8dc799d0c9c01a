"""A player's own writing, of every character that he has had here."""

from django.db.models import QuerySet

from arcadia.campaigns.access import Visit
from turns.models import Turn
from turns.models.press import Piece


def pieces_by(visit: Visit) -> QuerySet[Piece]:
    own = Piece.objects.filter(author__campaign=visit.campaign, author__player=visit.account)
    return own.select_related("printed_in", "author").order_by("-pk")


def still_his(visit: Visit) -> QuerySet[Piece]:
    return pieces_by(visit).exclude(printed_in__state=Turn.State.PUBLISHED)
