"""Which of the players' pieces a month prints."""

from collections import Counter

from django.db.models import QuerySet
from msgspec import convert, structs

from turns.models import Turn
from turns.models.edition import Article, Edition
from turns.models.press import Piece
from turns.models.rulings import Ruling


def unprinted(campaign_id: int) -> QuerySet[Piece]:
    pieces = Piece.objects.filter(author__campaign=campaign_id)
    return pieces.exclude(printed_in__state=Turn.State.PUBLISHED).exclude(verdict=Piece.Verdict.REFUSED)


def to_print(turn: Turn) -> QuerySet[Piece]:
    """Where months publish themselves nobody is there to approve, so whatever has not been refused is printed.

    After an undo each piece waits for its own month, and a replay prints just what it printed before.
    """
    pieces = unprinted(turn.campaign_id).exclude(printed_in__month__gt=turn.month)
    if hasattr(turn, "replay_of"):
        return pieces.filter(printed_in__in=[turn.pk, turn.replay_of.turn_id])
    return pieces if turn.campaign.auto_publish else pieces.filter(verdict=Piece.Verdict.APPROVED)


def awards_for(turn: Turn) -> tuple[dict[str, int], dict[str, int]]:
    """By the author's key: those for signed pieces, and those for the rest."""
    signed: Counter[str] = Counter()
    unsigned: Counter[str] = Counter()
    for key, byline, status in to_print(turn).exclude(award=0).values_list("author__key", "byline", "award"):
        (signed if byline == Piece.Byline.SIGNED else unsigned)[key] += status
    return dict(sorted(signed.items())), dict(sorted(unsigned.items()))


def article(piece: Piece) -> Article:
    if piece.byline == Piece.Byline.SIGNED:
        return Article(piece.title, piece.text, piece.author.name, piece.author.key)
    return Article(piece.title, piece.text, piece.pen_name if piece.byline == Piece.Byline.PEN_NAME else "")


def with_press(turn: Turn, edition: Edition) -> Edition:
    # By title: in the order of writing, an unsigned piece would stand next to its author's signed one.
    articles = sorted(map(article, to_print(turn).select_related("author")), key=lambda each: (each.title, each.text))
    the_gms = turn.rulings.filter(kind=Ruling.Kind.PRESS).values_list("value", flat=True)
    return structs.replace(edition, articles=[*convert(list(the_gms), list[Article]), *articles])
