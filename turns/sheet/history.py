"""Earlier versions of a sheet, which only its player sees."""

from datetime import timedelta

from django.db.models import QuerySet
from django.utils import timezone

from characters.models import Character
from turns.models import Orders, SheetVersion, Turn

#: The sheet saves as he goes. A version that stood this long is one that he meant.
A_SITTING = timedelta(minutes=10)
#: For each character, by whether they are milestones.
MOST_KEPT = {False: 10, True: 20}


def keep(orders: Orders, *, replaced_whole: bool) -> None:
    """Call it before the sheet is changed."""
    saved_at = orders.saved_at or timezone.now()
    milestone = replaced_whole or timezone.now() - saved_at >= A_SITTING
    SheetVersion.objects.create(
        turn_id=orders.turn_id,
        character_id=orders.character_id,
        draft=orders.draft or orders.document,
        saved_at=saved_at,
        milestone=milestone,
    )
    alike = SheetVersion.objects.filter(character=orders.character_id, milestone=milestone)
    alike.exclude(pk__in=alike.order_by("-pk").values("pk")[: MOST_KEPT[milestone]]).delete()


def versions_of(turn: Turn, man: Character) -> QuerySet[SheetVersion]:
    """Newest first. They go by the month, so those written before it was undone are among them."""
    return SheetVersion.objects.filter(character=man.pk, turn__month=turn.month).order_by("-pk")
