"""One month's gazette as it is stored: finished words, which no later change to the rules can disturb."""

from collections.abc import Iterator
from typing import NamedTuple

from msgspec import Struct

#: The keys of three sections. A feature's `place` is its headline.
FEATURES, PLAYERS, WATCH = "features", "players", "watch"


class Mark(NamedTuple):
    """A character's name in a story's text, as a slice."""

    start: int
    end: int
    key: str


class Cutting(Struct, frozen=True, omit_defaults=True):
    """Where an earlier number told of something."""

    #: As `1625-09`.
    month: str
    #: The story's id; empty if it was only in a table.
    story: str = ""
    #: The key of the thread that it is part of, if any.
    thread: str = ""


class Running(Struct, frozen=True):
    """A thread: a story that runs across months. Each instalment has the same key."""

    key: str
    title: str


class Story(Struct, omit_defaults=True):
    #: The same for the same events, however often the month is resolved.
    id: str
    #: A blank line parts its paragraphs.
    text: str
    #: The names of the characters in it, by key.
    people: dict[str, str] = {}
    link: str = ""
    #: In order. None for words that a person wrote, or that 1.0.0 stored.
    marks: list[Mark] | None = None
    #: The numbers of the month's public facts that it tells. If it is struck out, they are not published.
    facts: list[int] = []
    #: What it follows from, earliest first.
    follows: list[Cutting] = []
    threads: list[Running] = []


class Passage(NamedTuple):
    """A story with the headline or place that it was printed under."""

    heading: str
    story: Story

    def __str__(self) -> str:
        return f"{self.heading}\n{self.story.text}"


class Paragraph(Struct):
    place: str
    stories: list[Story]


class Section(Struct):
    key: str
    title: str
    paragraphs: list[Paragraph]


class Standing(Struct, omit_defaults=True):
    key: str
    name: str
    level: int
    movement: int
    status: int
    wealth: str
    #: His title, rank and offices.
    style: str = ""
    club: str = ""
    lady: str = ""
    whereabouts: str = ""


class Listing(Struct):
    """A table at the back of the paper."""

    key: str
    title: str
    headings: list[str]
    rows: list[list[str]]


class Round(Struct, omit_defaults=True):
    """One man's line in “Who was where”: whatever of his month no story tells."""

    key: str
    name: str
    #: Four, some of which may be empty; or none, if he was not seen about town.
    weeks: list[str] = []
    notes: list[str] = []


class Article(Struct, omit_defaults=True):
    """A piece by a player or the GM. Nothing here tells who wrote one that is not signed."""

    title: str
    #: Markdown.
    text: str
    byline: str = ""
    signed_by: str = ""
    #: The byline is one of the GM's voices, which no player's pen name can pass for.
    by_gm: bool = False

    def as_story(self) -> Story:
        people = {self.signed_by: self.byline} if self.signed_by else {}
        return Story("press", f"“{self.title}”{self.byline and f', by {self.byline}'}: {self.text}", people)


class Edition(Struct, omit_defaults=True):
    headline: str
    lead: Story | None = None
    sections: list[Section] = []
    standings: list[Standing] = []
    listings: list[Listing] = []
    editorial: str = ""
    articles: list[Article] = []
    rounds: list[Round] = []
    #: The id of the story that has a man's best moment, by his key. Every player's character has one.
    moments: dict[str, str] = {}
    #: The fingerprints of the wordings that it used, which the next numbers avoid.
    phrases: list[str] = []
    #: The paper's name.
    title: str = "The Gazette"

    def stories(self) -> Iterator[Story]:
        if self.lead:
            yield self.lead
        for section in self.sections:
            for paragraph in section.paragraphs:
                yield from paragraph.stories

    def passages(self) -> Iterator[Passage]:
        """All that can be looked up: the headline, the stories, the editorial and the players' press."""
        yield Passage(self.headline, self.lead or Story("headline", ""))
        if self.editorial:
            yield Passage("From the editor", Story("editorial", self.editorial))
        for section in self.sections:
            for paragraph in section.paragraphs:
                yield from (Passage(paragraph.place, story) for story in paragraph.stories)
        yield from (Passage("", article.as_story()) for article in self.articles)
