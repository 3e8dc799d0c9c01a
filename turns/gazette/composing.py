"""Sets a month's public events as a newspaper: a lead story, the weeks place by place, then the columns."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence
from hashlib import blake2b
from typing import NamedTuple

from msgspec import structs

from arcadia.engine.events import Event, worded
from arcadia.engine.facts import Fact, Facts
from characters.month import Month
from turns.events.rulings import Reported
from turns.gazette.listings import listings, standings
from turns.gazette.names import say_marking
from turns.models.edition import Edition, Mark, Paragraph, Section, Story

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


class Item(NamedTuple):
    event: Event
    fact: Fact


def compose(month: Month, levels_before: dict[str, int], facts: Sequence[Fact] = ()) -> Edition:
    """`facts` are the month's public ones, if they are in hand."""
    facts = facts or Facts(month.date, month.chronicle.happenings).public
    news = [Item(each.event, fact) for each, fact in zip(month.chronicle.news, facts, strict=True)]
    lead = max((each for each in news if each.event.headline), key=lambda each: each.event.importance(), default=None)
    compositor = Compositor(month)
    return Edition(
        headline=lead.event.say(lead.event.headline) if lead else QUIET,
        lead=compositor.story([lead], where(lead)) if lead else None,
        sections=compositor.sections(each for each in news if each is not lead),
        standings=standings(month, levels_before),
        listings=listings(month),
    )


def where(news: Item) -> Where:
    section = news.event.column or f"week-{news.fact.week}"
    return Where(section if section in SECTIONS else "society", news.event.say(news.event.place))


def particulars(event: Event) -> tuple[str, ...]:
    return event.short_key(), *map(worded, structs.astuple(event))


class Compositor:
    def __init__(self, month: Month) -> None:
        self.month = month
        self.wordings_used: Counter[type] = Counter()
        self.printed: set[str] = set()
        self.ids_used: Counter[str] = Counter()

    def sections(self, news: Iterable[Item]) -> list[Section]:
        paragraphs: dict[Where, dict[object, list[Item]]] = defaultdict(lambda: defaultdict(list))
        for each in news:
            event = each.event
            kind, _, *rest = particulars(event) if event.together else (id(event), "")
            paragraphs[where(each)][kind, *rest].append(each)
        sections = {key: Section(key, title, []) for key, title in SECTIONS.items()}
        for at, groups in paragraphs.items():
            stories = [self.story(items, at) for items in groups.values()]
            sections[at.section].paragraphs.append(Paragraph(at.place, stories))
        return [section for section in sections.values() if section.paragraphs]

    def story(self, items: Sequence[Item], at: Where) -> Story:
        """One event, or several that differ only in their first field."""
        events = [each.event for each in items]
        event, wordings = events[0], events[0].gazette
        if len(events) > 1:
            first = event.__struct_fields__[0]
            subjects = list(dict.fromkeys(getattr(each, first) for each in events))
            if len(subjects) > 1:
                event, wordings = structs.replace(event, **{first: subjects}), event.together
        people = {man.key: man.name for each in items for man in each.fact.everyone() if man.kind == "character"}
        text, marks = self.word(event, wordings)
        numbers = [each.fact.number for each in items]
        return Story(
            self.identify(event, at),
            text,
            people,
            items[0].fact.link,
            None if isinstance(event, Reported) else marks,
            numbers,
        )

    def word(self, event: Event, wordings: Sequence[str]) -> tuple[str, list[Mark]]:
        """Wordings are taken in turn, from a new start each month, passing over any that would repeat a sentence."""
        self.wordings_used[type(event)] += 1
        start = (self.month.date + self.wordings_used[type(event)]) % len(wordings)
        for wording in (*wordings[start:], *wordings[:start]):
            sentence, marks = say_marking(event, wording)
            if sentence not in self.printed:
                break
        self.printed.add(sentence)
        return sentence, marks

    def identify(self, event: Event, at: Where) -> str:
        stem = blake2b(repr((at.section, particulars(event))).encode(), digest_size=5).hexdigest()
        self.ids_used[stem] += 1
        return stem if self.ids_used[stem] == 1 else f"{stem}-{self.ids_used[stem]}"
