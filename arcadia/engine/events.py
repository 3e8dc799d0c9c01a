"""What happened: events, with the ledger lines and rolls that led to each, for those entitled to hear of them."""

from collections import defaultdict
from collections.abc import Sequence
from functools import cache
from string import Formatter
from typing import Annotated, Any, ClassVar

from msgspec import Struct

from arcadia.engine.dice import Roll
from arcadia.engine.rooms import subclasses, topic_of
from arcadia.engine.rows import GameRow

SEVERAL = (tuple, list)
#: An event's field of one of these types is stored among a fact's people, as an NPC, or as its place.
PersonName = Annotated[str, "person"]
PlaceName = Annotated[str, "place"]


def listed(things: Sequence[Any]) -> str:
    names = [worded(thing) for thing in things]
    return f"{', '.join(names[:-1])} and {names[-1]}" if len(names) > 1 else "".join(names)


def worded(value: Any) -> str:
    if type(value) is int:
        return f"{value:,}"
    return listed(value) if isinstance(value, SEVERAL) else str(value)


@cache
def pieces_of(wording: str) -> tuple[tuple[str, str | None], ...]:
    """Each run of plain text, with the field that follows it."""
    return tuple((text, field) for text, field, _, _ in Formatter().parse(wording))


class Event(Struct, frozen=True):
    """Something that happened. A wording names the event's fields or properties in braces."""

    #: What it is stored as, unique in the project: its class's name, or `topic.Name` where topics share a name.
    key: ClassVar[str]
    #: What is said in private reports, by the field that holds the reader or readers.
    report: ClassVar[dict[str, str]] = {}
    #: Several wordings for the gazette. An event with none is private.
    gazette: ClassVar[tuple[str, ...]] = ()
    #: Whether the dice page lists the open rolls that led to its story.
    shows_rolls: ClassVar[bool] = True
    #: Wordings for several such events that differ only in their first field, which is then a list.
    together: ClassVar[tuple[str, ...]] = ()
    #: The gazette's column; an event of weeks 1 to 4 with none is told in its week.
    column: ClassVar[str] = ""
    #: Stories that share a column, a week and a place are one paragraph, under the place's name.
    place: ClassVar[str] = ""
    #: From 0 to 100: the weightiest story with a headline leads the gazette.
    weight: ClassVar[int] = 0
    headline: ClassVar[str] = ""
    #: A page that tells more, relative to the campaign's address.
    link: ClassVar[str] = ""
    #: Fields of a public event that everyone may know, though no wording of the gazette's names them.
    common_knowledge: ClassVar[tuple[str, ...]] = ()

    def __init_subclass__(cls) -> None:
        if "key" not in vars(cls):
            cls.key = cls.__name__

    @classmethod
    @cache
    def short_key(cls) -> str:
        """Its key without the topic, which a report stores beside it."""
        return cls.key.rpartition(".")[2]

    @property
    def topic(self) -> str:
        """Its page in the player rules."""
        return topic_of(self)

    def importance(self) -> int:
        """Its weight, for an event whose weight depends on who or how much."""
        return self.weight

    def __getitem__(self, name: str) -> str:
        value = getattr(self, name)
        return value if type(value) is str else worded(value)

    def say(self, wording: str) -> str:
        return wording.format_map(self)

    def rows_in(self, field: str) -> Sequence[GameRow]:
        value = getattr(self, field)
        if isinstance(value, GameRow):
            return (value,)
        return [each for each in value if isinstance(each, GameRow)] if isinstance(value, SEVERAL) else ()


@cache
def all_events() -> dict[str, type[Event]]:
    return {event.key: event for event in subclasses("events", Event)}


#: An event and its week.
Happening = tuple[Event, int]


class Line(Struct, omit_defaults=True, gc=False):
    """Crowns or status points gained or lost, and why."""

    reason: str
    crowns: int = 0
    status: int = 0


class Entry(Struct, omit_defaults=True, gc=False):
    """A paragraph of a private report. Its topic is its page in the player rules."""

    stage: str
    topic: str
    text: str = ""
    kind: str = ""
    link: str = ""
    lines: Sequence[Line] = ()
    rolls: Sequence[Roll] = ()

    @property
    def event_key(self) -> str:
        """The key of the event that it tells of, if any."""
        in_full = f"{self.topic}.{self.kind}"
        return in_full if in_full in all_events() else self.kind


class News(Struct):
    """A public event, with the open rolls that led to it."""

    event: Event
    stage: str
    week: int
    rolls: list[Roll]


class Chronicle:
    """A month's record. Lines and rolls wait, and join the next event that their character is told of."""

    def __init__(self) -> None:
        self.stage = ""
        self.topic = ""
        self.week = 0
        self.happenings: list[Happening] = []
        self.news: list[News] = []
        self.rolls: list[Roll] = []
        self.entries: dict[str, list[Entry]] = defaultdict(list)
        self._lines: dict[str, list[Line]] = defaultdict(list)
        self._rolls: dict[str, list[Roll]] = defaultdict(list)

    def enter(self, reader: str, line: Line) -> None:
        self._lines[reader].append(line)

    def record(self, reader: str, roll: Roll) -> None:
        """A roll made for no character (`""`) is shown with the next event, unless it is secret."""
        self.rolls.append(roll)
        if reader or not roll.secret:
            self._rolls[reader].append(roll)

    def show(self, reader: str, roll: Roll) -> None:
        """Let one more character see a secret roll that has been recorded."""
        self._rolls[reader].append(roll)

    def tell(self, event: Event) -> None:
        self.happenings.append((event, self.week))
        common = self._rolls.pop("", [])
        shown = list(common)
        kind, topic, link = event.short_key(), event.topic, event.link and event.say(event.link)
        for field, wording in event.report.items():
            readers = event.rows_in(field)
            text = event.say(wording) if readers else ""
            for reader in readers:
                key = reader.key
                lines, rolls = self._lines.pop(key, ()), self._rolls.pop(key, [])
                shown += rolls
                self.entries[key].append(Entry(self.stage, topic, text, kind, link, lines, common + rolls or ()))
        if event.gazette:
            public = [roll for roll in shown if event.shows_rolls and not roll.secret]
            self.news.append(News(event, self.stage, self.week, public))

    def turn_to(self, topic: str) -> None:
        """Close the present topic, entering whatever no event has claimed."""
        if self._lines or self._rolls:
            self._rolls.pop("", None)
            for reader in {**self._lines, **self._rolls}:
                lines, rolls = self._lines.pop(reader, ()), self._rolls.pop(reader, ())
                self.entries[reader].append(Entry(self.stage, self.topic, lines=lines, rolls=rolls))
        self.topic = topic
