"""A year's numbers as one volume, with a review of the year and its honours."""

from collections import Counter
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from arcadia.campaigns.models import Campaign
from arcadia.engine.calendar import MONTHS_IN_A_YEAR, Date
from arcadia.engine.facts import Fact
from turns.gazette import archive, kinds
from turns.gazette.memory.keeping import published
from turns.gazette.writing.book import Book
from turns.gazette.writing.choosing import Writer
from turns.gazette.writing.overlays import overlays_of
from turns.gazette.writing.prose import Draft, plainly
from turns.gazette.writing.words import Person
from turns.models.edition import Edition, Story

#: Each is for being most often in this role of these facts. Its wordings are `year.honours.NAME.title` and `.for`.
HONOURS = {
    "sword": (kinds.DECIDED, "winner"),
    "soldier": (("Mentioned", "Promoted", "Brevetted"), "man"),
    "lover": (kinds.COURTSHIPS, "man"),
    "host": (kinds.HOSTING, "man"),
    "champion": (kinds.CONTESTS, "winner"),
    "sinner": (("Condemned",), "subject"),
    "pincushion": (kinds.DECIDED, "loser"),
}
#: What the review counts.
COUNTED = {
    "duels": kinds.DUELS,
    "fatal": ("duels.Killed",),
    "battles": ("BattleFought",),
    "conquests": kinds.COURTSHIPS,
    "weddings": ("Married",),
    "ruins": ("Defaulted",),
    "titles": ("Ennobled",),
}
LEAST_FOR_AN_HONOUR, MOST_WHO_SHARE = 2, 3


class Number(NamedTuple):
    month: Date
    edition: Edition


class Honour(NamedTuple):
    title: str
    men: list[Person]
    reason: str


class Volume(NamedTuple):
    numbers: list[Number]
    review: Story
    honours: list[Honour]


def volume_of(campaign: Campaign, year: int) -> Volume | None:
    months = (Date.of(year, 1), Date.of(year, MONTHS_IN_A_YEAR))
    found = list(published(archive.gazettes(campaign).filter(turn__month__range=months)))
    if not found:
        return None
    numbers = [Number(month, edition) for _, month, _, edition in found]
    facts = [fact for _, _, each, _ in found for fact in each]
    named = [each for fact in facts for each in fact.everyone() if each.kind == "character"]
    names = {each.key: each.name for each in named} | {
        man.key: man.name for _, each in numbers for man in each.standings
    }
    men = {key: Person(name, key) for key, name in names.items()}
    book = Book(overlays_of(campaign.pk))
    return Volume(numbers, review(book, year, numbers, facts, men), list(honours(book, numbers, facts, men)))


def review(book: Book, year: int, numbers: Sequence[Number], facts: Sequence[Fact], men: dict[str, Person]) -> Story:
    draft, counts = Draft(Writer(book, salt=str(year))), Counter(fact.kind for fact in facts)
    fields: dict[str, object] = {name: sum(counts[kind] for kind in each) for name, each in COUNTED.items()}
    fields |= {"year": str(year), "finished": numbers[-1].month.month == MONTHS_IN_A_YEAR}
    for name, kind in (("dead", "Died"), ("ennobled", "Ennobled")):
        fields[name] = [men[key] for key in dict.fromkeys(keys_in(facts, (kind,), "man"))]
    first, last = (numbers[at].edition.standings[:1] for at in (0, -1))
    if first and last:
        fields |= {"first": men[first[0].key], "last": men[last[0].key], "level": last[0].level}
        fields["unmoved"] = first[0].key == last[0].key
    for topics in (("top", "honour", "war"), ("love", "money", "titles", "dead")):
        draft.new_paragraph()
        for topic in topics:
            draft.say(f"year.{topic}", fields)
    return Story("review", draft.text, draft.people, marks=draft.marks)


def honours(book: Book, numbers: Sequence[Number], facts: Sequence[Fact], men: dict[str, Person]) -> Iterator[Honour]:
    climbed = Counter[str]()
    for _, edition in numbers:
        climbed.update({man.key: man.movement for man in edition.standings})
    scores = {"climber": climbed} | {name: Counter(keys_in(facts, *each)) for name, each in HONOURS.items()}
    for name, score in scores.items():
        best = max(score.values(), default=0)
        winners = [men[key] for key in sorted(score) if score[key] == best]
        title, reason = (book.first(f"year.honours.{name}.{use}", {"count": best}) for use in ("title", "for"))
        if title and reason and best >= LEAST_FOR_AN_HONOUR and len(winners) <= MOST_WHO_SHARE:
            yield Honour(plainly(title, {"count": best}), winners, plainly(reason, {"count": best}))


def keys_in(facts: Sequence[Fact], of: Sequence[str], role: str) -> Iterator[str]:
    return (
        each.key for fact in facts if fact.kind in of for each in fact.people.get(role, ()) if each.kind == "character"
    )
