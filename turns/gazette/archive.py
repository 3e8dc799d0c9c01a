"""Looking things up in back numbers."""

from collections.abc import Callable, Iterable
from typing import NamedTuple

import msgspec
from django.db.models import QuerySet

from arcadia.campaigns.models import Campaign
from arcadia.engine.calendar import Date
from arcadia.search import searchable
from turns.models import Gazette, Turn
from turns.models.edition import Passage


class Cuttings(NamedTuple):
    month: Date
    passages: list[Passage]


def gazettes(campaign: Campaign) -> QuerySet[Gazette]:
    """The published ones, latest first."""
    return Gazette.objects.filter(turn__campaign=campaign, turn__state=Turn.State.PUBLISHED).order_by("-turn__month")


def cuttings(found: Iterable[Gazette], wanted: Callable[[Passage], bool]) -> list[Cuttings]:
    months = (Cuttings(each.turn.month, list(filter(wanted, each.edition().passages()))) for each in found)
    return [month for month in months if month.passages]


def with_stories(found: QuerySet[Gazette]) -> QuerySet[Gazette]:
    return found.select_related("turn").only("document", "turn__month")


def naming(campaign: Campaign, key: str) -> QuerySet[Gazette]:
    return with_stories(gazettes(campaign).filter(document__contains=msgspec.json.encode(key).decode()))


def containing(campaign: Campaign, terms: list[str]) -> QuerySet[Gazette]:
    found = gazettes(campaign)
    for term in terms:
        found = found.filter(words__contains=term)
    return with_stories(found)


def tells_of(passage: Passage, terms: list[str]) -> bool:
    text = searchable(str(passage))
    return all(term in text for term in terms)
