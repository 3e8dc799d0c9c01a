"""A player's own writing and letters, of every character that he has had here."""

from django.db.models import Q, QuerySet

from arcadia.campaigns.access import Visit
from turns.models import Turn
from turns.models.press import Letter, Piece


def pieces_by(visit: Visit) -> QuerySet[Piece]:
    own = Piece.objects.filter(author__campaign=visit.campaign, author__player=visit.account)
    return own.select_related("printed_in", "author").order_by("-pk")


def still_his(visit: Visit) -> QuerySet[Piece]:
    return pieces_by(visit).exclude(printed_in__state=Turn.State.PUBLISHED)


def letters_of(visit: Visit) -> QuerySet[Letter]:
    """A GM who sees the site as a player does is not shown his letters."""
    his = Q(sender__player=visit.account) | Q(to__player=visit.account)
    found = Letter.objects.filter(his, sender__campaign=visit.campaign).select_related("sender", "to").order_by("-pk")
    return found.none() if visit.read_only else found
