"""Sets a month's public events as a newspaper: a lead story, the weeks place by place, then the columns."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence
from hashlib import blake2b
from typing import NamedTuple

from msgspec import structs

from arcadia.engine.events import Event, News, worded
from characters.models import Character
from characters.month import Month
from turns.gazette.listings import listings, standings
from turns.models.edition import Edition, Paragraph, Section, Story

SECTIONS = {
    "despatches": "Despatches",
    "honour": "Affairs of honour",
    "week-1": "The first week",
    "week-2": "The second week",
    "week-3": "The third week",
    "week-4": "The fourth week",
    "court": "Court circular",
    "army": "From the regiments",
    "church": "Church news",
    "arts": "Arts and letters",
    "trials": "Before the courts",
    "shipping": "Shipping news",
    "provinces": "From the provinces",
    "society": "Society",
    "obituaries": "Obituaries",
}
QUIET = "A quiet month in Paris"


class Where(NamedTuple):
    section: str
    place: str


def compose(month: Month, levels_before: dict[str, int]) -> Edition:
    news = month.chronicle.news
    lead = max((each for each in news if each.event.headline), key=lambda each: each.event.importance(), default=None)
    compositor = Compositor(month)
    return Edition(
        headline=lead.event.say(lead.event.headline) if lead else QUIET,
        lead=compositor.story([lead.event], where(lead)) if lead else None,
        sections=compositor.sections(each for each in news if each is not lead),
        standings=standings(month, levels_before),
        listings=listings(month),
    )


def where(news: News) -> Where:
    section = news.event.column or f"week-{news.week}"
    return Where(section if section in SECTIONS else "society", news.event.say(news.event.place))


def facts(event: Event) -> tuple[str, ...]:
    return event.short_key(), *map(worded, structs.astuple(event))


class Compositor:
    def __init__(self, month: Month) -> None:
        self.month = month
        self.wordings_used: Counter[type] = Counter()
        self.printed: set[str] = set()
        self.ids_used: Counter[str] = Counter()

    def sections(self, news: Iterable[News]) -> list[Section]:
        paragraphs: dict[Where, dict[object, list[Event]]] = defaultdict(lambda: defaultdict(list))
        for each in news:
            event = each.event
            kind, _, *rest = facts(event) if event.together else (id(event), "")
            paragraphs[where(each)][kind, *rest].append(event)
        sections = {key: Section(key, title, []) for key, title in SECTIONS.items()}
        for at, groups in paragraphs.items():
            stories = [self.story(events, at) for events in groups.values()]
            sections[at.section].paragraphs.append(Paragraph(at.place, stories))
        return [section for section in sections.values() if section.paragraphs]

    def story(self, events: Sequence[Event], at: Where) -> Story:
        """One event, or several that differ only in their first field."""
        event, wordings = events[0], events[0].gazette
        if len(events) > 1:
            first = event.__struct_fields__[0]
            subjects = list(dict.fromkeys(getattr(each, first) for each in events))
            if len(subjects) > 1:
                event, wordings = structs.replace(event, **{first: subjects}), event.together
        people = {man.key: man.name for name in event.__struct_fields__ for man in people_in(event, name)}
        return Story(self.identify(event, at), self.word(event, wordings), people, event.link and event.say(event.link))

    def word(self, event: Event, wordings: Sequence[str]) -> str:
        """Wordings are taken in turn, from a new start each month, passing over any that would repeat a sentence."""
        self.wordings_used[type(event)] += 1
        start = (self.month.date + self.wordings_used[type(event)]) % len(wordings)
        for sentence in map(event.say, (*wordings[start:], *wordings[:start])):
            if sentence not in self.printed:
                break
        self.printed.add(sentence)
        return sentence

    def identify(self, event: Event, at: Where) -> str:
        stem = blake2b(repr((at.section, facts(event))).encode(), digest_size=5).hexdigest()
        self.ids_used[stem] += 1
        return stem if self.ids_used[stem] == 1 else f"{stem}-{self.ids_used[stem]}"


def people_in(event: Event, field: str) -> list[Character]:
    return [row for row in event.rows_in(field) if isinstance(row, Character)]
