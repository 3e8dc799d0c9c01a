"""One month's gazette as it is stored: finished words, which no later change to the rules can disturb."""

from collections.abc import Iterator

from msgspec import Struct


class Story(Struct, omit_defaults=True):
    #: The same for the same event, however often the month is resolved.
    id: str
    text: str
    #: The names of the characters in it, by key.
    people: dict[str, str] = {}
    link: str = ""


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


class Edition(Struct, omit_defaults=True):
    headline: str
    lead: Story | None = None
    sections: list[Section] = []
    standings: list[Standing] = []
    listings: list[Listing] = []
    editorial: str = ""

    def stories(self) -> Iterator[Story]:
        if self.lead:
            yield self.lead
        for section in self.sections:
            for paragraph in section.paragraphs:
                yield from paragraph.stories
