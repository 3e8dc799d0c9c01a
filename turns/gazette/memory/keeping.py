"""The memory is stored as of the last month that it has read, so that month 120 reads one month and not 119."""

from collections.abc import Iterator

import msgspec
from django.db.models import QuerySet

from arcadia.engine.calendar import Date
from arcadia.engine.facts import Fact
from turns.gazette.memory.deeds import Memory
from turns.gazette.memory.recovering import recovered_facts
from turns.models import Gazette, Turn
from turns.models.edition import Edition
from turns.models.facts import read_facts
from turns.models.paper import Recollection


def memory_before(turn: Turn) -> Memory:
    """Of the published months before it. After an import or an undo they may all have to be read again."""
    stored = Recollection.objects.filter(turn__campaign=turn.campaign_id)
    earlier = {"turn__state": Turn.State.PUBLISHED, "turn__month__lt": turn.month}
    unread = Gazette.objects.filter(turn__campaign=turn.campaign_id, **earlier)
    memory, last = Memory(), None
    if kept := stored.filter(**earlier).order_by("turn__month").values_list("turn__month", "document").last():
        memory, unread = msgspec.msgpack.decode(kept[1], type=Memory), unread.filter(turn__month__gt=kept[0])
    for last, date, facts, edition in published(unread):  # noqa: B007
        memory = memory.after(date, facts, edition)
    if last:
        stored.delete()
        Recollection.objects.bulk_create(
            [Recollection(turn_id=last, document=msgspec.msgpack.encode(memory))], ignore_conflicts=True
        )
    return memory


def published(gazettes: QuerySet[Gazette]) -> Iterator[tuple[int, Date, list[Fact], Edition]]:
    """Each one's turn and month, its public facts, and itself; the earliest first."""
    rows = gazettes.order_by("turn__month").values_list(
        "turn", "turn__month", "turn__public_facts__document", "document"
    )
    for turn_id, date, facts, document in rows.iterator(chunk_size=12):
        yield turn_id, date, *as_published(date, facts, document)


def as_published(date: Date, facts: str | None, document: str) -> tuple[list[Fact], Edition]:
    edition = msgspec.json.decode(document, type=Edition)
    return ([fact.in_order() for fact in read_facts(facts)] if facts else recovered_facts(date, edition)), edition
