"""“Who was where”, and the notices: every public fact that no story tells."""

from collections import defaultdict
from collections.abc import Sequence

from turns.gazette import kinds
from turns.gazette.news import Item
from turns.gazette.town import Town
from turns.gazette.writing.book import Book
from turns.gazette.writing.prose import plainly
from turns.gazette.writing.words import Person
from turns.models.edition import Listing, Round

WEEKS = range(1, 5)


def rounds(book: Book, town: Town, items: Sequence[Item]) -> list[Round]:
    """By name. A week names its place even if a story tells what he did there."""
    weeks: dict[Person, dict[int, dict[str, list[str]]]] = defaultdict(lambda: defaultdict(dict))
    notes: dict[Person, list[str]] = defaultdict(list)
    for item in items:
        for place, man in enumerate(item.men):
            words = "" if man.key in item.named else note(book, item, man, is_chief=not (place or item.told))
            if item.where.column == "town" and (words or not place):
                weeks[man][item.fact.week].setdefault(item.where.place, []).append(words)
            elif words:
                notes[man].append(words[:1].upper() + words[1:])
    return [
        Round(man.key, man.name, [cell(weeks[man][week]) for week in WEEKS] if man in weeks else [], notes[man])
        for man in sorted({*weeks, *notes}, key=lambda man: (man.name, man.key))
    ]


def note(book: Book, item: Item, man: Person, *, is_chief: bool) -> str:
    wording = book.first(item.deed_of(man), item.fields)
    if wording is None and is_chief and item.kind not in kinds.ROUTINE:
        return sentence(book, item).removesuffix(".")
    return plainly(wording, item.fields) if wording else ""


def sentence(book: Book, item: Item) -> str:
    wording = book.first(f"{item.subject}.notice", item.fields) or book.first(f"{item.subject}.brief", item.fields)
    return plainly(wording, item.fields) if wording else ""


def cell(places: dict[str, list[str]]) -> str:
    doings = ((place, ", ".join(filter(None, dict.fromkeys(words)))) for place, words in places.items())
    return "; ".join(": ".join(filter(None, (place[:1].upper() + place[1:], words))) for place, words in doings)


def notices(book: Book, items: Sequence[Item]) -> Listing:
    """What concerns no character."""
    rows = [[item.where.place, sentence(book, item)] for item in items if not item.told and not item.men]
    return Listing("notices", "Also gazetted", ["Subject", "Notice"], rows)
