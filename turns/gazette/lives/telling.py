"""A man's life as a life: for his obituary, and for his page."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from typing import Any, NamedTuple

from arcadia.engine.calendar import Date
from turns.gazette import kinds
from turns.gazette.memory.deeds import Deed
from turns.gazette.news import deed_topic
from turns.gazette.town import plain_office
from turns.gazette.writing.book import Book
from turns.gazette.writing.choosing import Clause, Clauses
from turns.gazette.writing.prose import Draft
from turns.gazette.writing.words import Person, in_words, month_name

#: A character by his key, or nothing for what is only a name.
Cast = Callable[[str], Person | None]


class Milestone(NamedTuple):
    deed: Deed
    clause: Clause

    @property
    def weight(self) -> int:
        return kinds.MILESTONES[self.deed.kind]


def milestones(book: Book, man: Person, deeds: Iterable[Deed], cast: Cast) -> Iterator[Milestone]:
    """Those of the deeds that belong in his life."""
    for deed in deeds:
        if deed.kind in kinds.MILESTONES and man.key in deed.who.values():
            fields: dict[str, Any] = deed.values | {role: cast(who) or who for role, who in deed.who.items()}
            fields |= {"times": deed.times, "again": deed.times > 1}
            if "office" in fields:
                fields["office"] = plain_office(fields["office"])
            topic = deed_topic(deed.kind, fields, man, list(deed.who))
            if book.first(topic, fields):
                yield Milestone(deed, Clause(topic, fields))


def chief_among(found: Iterable[Milestone], most: int) -> list[Milestone]:
    """In the order that they happened. One of each kind is taken before a second of any."""
    latest_first = list(found)[::-1]
    kinds_in_turn = [each.deed.kind for each in latest_first]
    ranked = sorted(
        range(len(latest_first)), key=lambda n: (kinds_in_turn[:n].count(kinds_in_turn[n]), -latest_first[n].weight)
    )
    return [latest_first[n] for n in sorted(ranked[:most], reverse=True)]


def tell_in_order(draft: Draft, man: Person, found: Sequence[Milestone], after: Date | None = None) -> None:
    """Month by month, and two months to a sentence where each is short. `after` is the last month spoken of."""
    months: dict[Date, list[Clause]] = {}
    for each in found:
        months.setdefault(each.deed.date, []).append(each.clause)
    left, in_pairs = list(months.items()), True
    while left:
        date, clauses = left.pop(0)
        fields = {"man": man, "when": dated(date, after), "deeds": Clauses(clauses)}
        if in_pairs and left and len(clauses) == len(left[0][1]) == 1:
            after, (later,) = left.pop(0)
            draft.say("life.two_steps", fields | {"later": dated(after, date), "next": later})
        else:
            after = date
            draft.say("life.step", fields)
        in_pairs = not in_pairs or len(clauses) > 1


def dated(date: Date, after: Date | None) -> str:
    """As one would say it after speaking of another month."""
    if after is None:
        return f"in {date}"
    gap = date - after
    if gap <= 1:
        return "a month later" if gap else "that same month"
    if gap in (2, 3, 6):
        return f"{in_words(gap)} months later"
    if date.year == after.year:
        return f"in {month_name(date)}"
    return f"the next {month_name(date)}" if gap < 12 else f"in {date}"


def duelling_record(man: Person, deeds: Iterable[Deed]) -> dict[str, int]:
    duels = [deed for deed in deeds if deed.kind in kinds.DUELS and man.key in deed.who.values()]
    decided = [deed for deed in duels if deed.kind in kinds.DECIDED]
    wins = sum(deed.times for deed in decided if deed.who["winner"] == man.key)
    fought = sum(deed.times for deed in duels)
    return {"fought": fought, "wins": wins, "unbeaten": wins == fought, "several": fought > 1}
