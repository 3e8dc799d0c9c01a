"""Looking things up in back numbers."""

from collections.abc import Callable, Iterable
from typing import NamedTuple

import msgspec
from django.db.models import QuerySet

from arcadia.campaigns.models import Campaign
from arcadia.engine.calendar import MONTHS_IN_A_YEAR, Date
from arcadia.search import searchable
from turns.models import Gazette, Turn
from turns.models.edition import Passage, Running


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


def running_threads(campaign: Campaign) -> list[tuple[Running, Date]]:
    """Those of the last year's numbers, each with the month of its latest instalment; the latest first."""
    latest: dict[Running, Date] = {}
    for number in with_stories(gazettes(campaign))[:MONTHS_IN_A_YEAR]:
        for story in number.edition().stories():
            for each in story.threads:
                latest.setdefault(each, number.turn.month)
    return list({each.key: (each, month) for each, month in reversed(latest.items())}.values())[::-1]


def thread(campaign: Campaign, key: str) -> tuple[str, list[Cuttings]]:
    """Its title, and its instalments with the stories that they follow from; the earliest first."""
    told = cuttings(naming(campaign, key), lambda each: key in (thread.key for thread in each.story.threads))
    stories = [(month, passage.story) for month, passages in told for passage in passages]
    title = next((each.title for _, story in stories for each in story.threads if each.key == key), "")
    wanted = {(month, story.id) for month, story in stories}
    wanted |= {
        (Date.parse(each.month), each.story) for _, story in stories for each in story.follows if each.thread == key
    }
    numbers = with_stories(gazettes(campaign).filter(turn__month__in={month for month, _ in wanted})).reverse()
    found = (
        Cuttings(each.turn.month, [p for p in each.edition().passages() if (each.turn.month, p.story.id) in wanted])
        for each in numbers
    )
    return title, [each for each in found if each.passages]
