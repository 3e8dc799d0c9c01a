from turns.gazette.writing.book import Overlay
from turns.models.paper import Phrasing


def overlays_of(campaign_id: int) -> dict[str, Overlay]:
    """The GM's wordings, by topic."""
    found = Phrasing.objects.filter(campaign=campaign_id).order_by("topic")
    return {each.topic: Overlay(lines, each.replaces) for each in found if (lines := lines_of(each.wordings))}


def lines_of(text: str) -> tuple[str, ...]:
    return tuple(filter(None, map(str.strip, text.splitlines())))
