"""“Who was where”, and the notices: every public fact that no story tells."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from functools import cache
from operator import attrgetter

from turns.gazette.news import Item
from turns.gazette.town import Town
from turns.gazette.writing.book import Book
from turns.gazette.writing.prose import plainly
from turns.gazette.writing.words import Person
from turns.models.edition import Listing, Round

WEEKS = range(1, 5)
#: Each place where a man was in one week, with what he did there.
Doings = tuple[tuple[str, str], ...]


def rounds(book: Book, town: Town, items: Sequence[Item]) -> list[Round]:
    """By name. A week names its place even if a story tells what he did there."""
    weeks: dict[Person, list[Doings]] = defaultdict(lambda: [()] * len(WEEKS))
    notes: dict[Person, list[str]] = defaultdict(list)
    for item in (each for each in items if each.kind != "Remarked"):
        week, place = item.fact.week if item.where.column == "town" else 0, item.where.place
        for man, words in notes_on(book, item):
            if week and (words or man is item.men[0]):
                weeks[man][week - 1] += ((place, words),)
            elif words:
                notes[man].append(words[:1].upper() + words[1:])
    shared_cell = cache(cell)  # A host's guests have all spent the same week.
    return [
        Round(man.key, man.name, list(map(shared_cell, weeks.get(man, ()))), notes[man])
        for man in sorted({*weeks, *notes}, key=attrgetter("name", "key"))
    ]


def notes_on(book: Book, item: Item) -> Iterator[tuple[Person, str]]:
    """Each man's part in it, or nothing if a story has told that."""
    by_topic: dict[str, str] = {}
    for man in item.men:
        if man.key in item.named:
            yield man, ""
            continue
        if (topic := item.deed_of(man)) not in by_topic:
            wording = book.first(topic, item.fields)
            by_topic[topic] = plainly(wording, item.fields) if wording else ""
        is_owed = man is item.men[0] and not item.told
        yield man, by_topic[topic] or (sentence(book, item).removesuffix(".") if is_owed else "")


def sentence(book: Book, item: Item) -> str:
    wording = book.first(f"{item.subject}.notice", item.fields) or book.first(f"{item.subject}.brief", item.fields)
    return plainly(wording, item.fields) if wording else ""


def cell(week: Doings) -> str:
    places, cells = defaultdict(list), []
    for place, words in dict.fromkeys(week):
        places[place].append(words)
    for place, doings in places.items():
        name, words = place[:1].upper() + place[1:], ", ".join(filter(None, doings))
        cells.append(f"{name}: {words}" if name and words else name or words)
    return "; ".join(cells)


def notices(book: Book, items: Sequence[Item]) -> Listing:
    """What concerns no character."""
    rows = [[item.where.place, sentence(book, item)] for item in items if not item.told and not item.men]
    return Listing("notices", "Also gazetted", ["Subject", "Notice"], rows)
