"""A story as it is being written: its words, the facts that they tell, and what it follows from."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from typing import Any

from turns.gazette import kinds
from turns.gazette.memory.deeds import Deed, Past
from turns.gazette.news import Item
from turns.gazette.threads import Thread
from turns.gazette.town import Town, plain_office
from turns.gazette.writing.choosing import FORGOTTEN, FRESH, Clause, Clauses, Topics, Writer
from turns.gazette.writing.prose import Draft
from turns.gazette.writing.wordings import Fields
from turns.gazette.writing.words import Here, Person
from turns.models.edition import Cutting, Running, Story

MOST_CUTTINGS = 4
#: A paragraph that has this many words is ended at the next turn in the story.
A_PARAGRAPH = 34


@dataclass
class Office:
    """What every story of one number is written from."""

    town: Town
    #: With this month in it.
    past: Past
    writer: Writer
    #: All that each man had a part in.
    parts: dict[Person, list[Item]]


class Copy(Draft):
    def __init__(self, office: Office, *, at_length: bool = False) -> None:
        super().__init__(office.writer)
        self.town, self.past, self.parts, self.at_length = office.town, office.past, office.parts, at_length
        self.items: list[Item] = []
        self.follows: list[Cutting] = []
        self.threads: list[Running] = []

    def tell(self, item: Item, *, lead_in: Topics = (), rest: int = 0, under_its_place: bool = False) -> bool:
        """The fact in a sentence: a fresh one, or else a plain one, for that is better than an old joke."""
        topics, fields = [f"{item.subject}.told", f"{item.subject}.brief"], self.fields_of(item)
        if item.where.column == "town" and "venue" in fields:
            if under_its_place and item.where.place == fields["venue"]:
                fields["venue"] = Here(fields["venue"])
            elif topics[0] in self.writer.book:
                del topics[1]
            else:
                lead_in = "man.at_venue"
        is_plain = bool(fields["deed"]) and item.kind not in kinds.WRITTEN
        is_plain &= item.overtaken or not self.writer.book.is_replaced(topics[0])
        is_told = (
            (not (item.overtaken and is_plain) and self.say(topics, fields, rest=FRESH, lead_in=lead_in))
            or (not rest and is_plain and self.say("story.plainly", fields, lead_in=lead_in))
            or (not rest and self.say(topics, fields, lead_in=lead_in))
        )
        if is_told:
            self.claim([item])
        return is_told

    def fields_of(self, item: Item) -> dict[str, Any]:
        return {"he": item.man, "deed": item.man and self.deeds(item.man, [item])} | item.fields

    def deeds(self, man: Person, items: Iterable[Item]) -> Clauses:
        """What he did in each, as far as the phrase book can say."""
        clauses = (Clause(item.deed_of(man), item.fields) for item in items)
        return Clauses(each for each in clauses if self.writer.book.first(str(each.topics), each.fields))

    def tell_with_history(self, item: Item, *, lead_in: Topics = ()) -> None:
        """Told at length, its history comes first if it can; and then what will come of it."""
        first, others = next(iter(item.threads), None), item.threads[1:]
        if first and self.at_length:
            self.follow(first)  # Its headline may speak of it.
        has_opened = self.at_length and self.recall(first, "before", rest=FRESH)
        self.tell(item, lead_in=() if has_opened else lead_in)
        if item.overtaken:
            return
        if not has_opened:
            self.recall(first, "after", rest=0 if self.at_length else FRESH)
        if self.at_length:
            self.recall(first if has_opened else None, "close", rest=FRESH)
            for thread in others[:1]:
                self.recall(thread, "after", rest=FRESH)

    def recall(self, thread: Thread | None, use: str, *, rest: int = 0) -> bool:
        """With `rest`, it is left out if this number has already told of such a thing."""
        if thread is None or (rest and not self.writer.is_due(thread.topic(use), 1)):
            return False
        if not self.say(thread.topic(use), thread.fields, rest=rest):
            return False
        self.writer.has_said(thread.topic(use))
        self.follow(thread)
        return True

    def follow(self, thread: Thread) -> None:
        self.follows += thread.cuttings()
        if (running := thread.running()) and not thread.is_new and running not in self.threads:
            self.threads.append(running)

    def is_news_of(self, deed: Deed) -> bool:
        """Whether an earlier deed would add anything: the story has not cited its month, or named its post."""
        is_named = any(
            plain_office(deed.values[name]) in self.text for name in ("office", "position") if name in deed.values
        )
        return (
            deed.month < self.town.date and not is_named and all(each.month != deed.date.iso for each in self.follows)
        )

    def cite(self, deeds: Iterable[Deed]) -> None:
        self.follows += [Cutting(deed.date.iso, deed.story) for deed in deeds if deed.month < self.town.date]

    def cast(self, key: str) -> Person | None:
        """The character with this key, living or dead."""
        if key in self.town.men:
            return self.town.men[key]
        return Person(self.past.names[key], key, alive=False) if key in self.past.names else None

    def remark(self, topics: Topics, fields: Fields, rest: int = FORGOTTEN // 2) -> bool:
        """A flourish, which is better left out than repeated."""
        return self.say(topics, fields, rest=rest)

    def turn(self) -> None:
        """The story moves on, to a new paragraph if it has room for them."""
        if self.at_length and self.words_in_paragraph >= A_PARAGRAPH:
            self.new_paragraph()

    def claim(self, items: Iterable[Item]) -> None:
        for item in items:
            if not item.told:
                item.told = item.kind not in kinds.ROUTINE
                self.items.append(item)
                if item.kind in kinds.REPETITIVE:
                    self.writer.has_said(item.gist)

    def story(self, id: str, link: str = "") -> Story:
        facts = sorted({each.number for item in self.items for each in (item, *item.undoes)})
        follows = sorted(set(self.follows), key=lambda each: (not each.thread, each.month, each.story, each.thread))
        follows = sorted(follows[:MOST_CUTTINGS], key=lambda each: each.month)
        people = {
            man.key: man.name
            for item in self.items
            for man in item.men
            if man.name in self.text or item.kind == "Reported"
        } | self.people
        for item in self.items:
            item.named = people.keys() if item.told else ()
        marks = (
            self.marks if people == self.people and not any(item.kind == "Reported" for item in self.items) else None
        )
        return Story(id, self.text, people, link, marks, facts, follows, self.threads)


def untold(items: Sequence[Item]) -> list[Item]:
    return [item for item in items if not item.told]
