"""The GM as editor of the players' press."""

from django.db import transaction

from arcadia.campaigns.audit import differences, log
from turns.models.press import Piece


def in_words(piece: Piece) -> dict[str, str]:
    return {
        "Title": piece.title,
        "Pen name": piece.pen_name,
        "Text": piece.text,
        "Verdict": piece.verdict,
        "SP awarded": str(piece.award),
    }


@transaction.atomic
def edit_piece(piece: Piece, by: object, action: str = "Edited a piece") -> None:
    """Save it, and log for its author whatever has been changed."""
    changes = differences(in_words(Piece.objects.get(pk=piece.pk)), in_words(piece))
    piece.save()
    if changes:
        author = piece.author
        log(author.campaign, by, action, piece, changes, reason=piece.remark, touches=[author.player_id])


def pass_verdict(piece: Piece, verdict: Piece.Verdict, by: object) -> None:
    piece.verdict = verdict
    edit_piece(piece, by, f"{verdict.label} a piece")
