"""A man's life as a life: for his obituary, and for his page."""

from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Sequence
from typing import Any, NamedTuple

from msgspec.structs import replace

from arcadia.engine.calendar import Date
from turns.gazette import kinds
from turns.gazette.memory.deeds import Deed, Past
from turns.gazette.news import deed_topic
from turns.gazette.town import Town, plain_office
from turns.gazette.writing.book import Book
from turns.gazette.writing.choosing import Clause, Clauses
from turns.gazette.writing.prose import Draft
from turns.gazette.writing.words import A_YEAR, Person, in_words, month_name

MOST_OF_A_KIND = 2
#: Roles that are no event in the life of the man who fills them.
BYSTANDERS = ("_colonel", "_cleric", "_seller")

#: A character by his key, or nothing for what is only a name.
Cast = Callable[[str], Person | None]


class Milestone(NamedTuple):
    deed: Deed
    clause: Clause

    def mark(self, man: Person) -> str:
        """By which the paper knows that it has lately recalled this."""
        return f"{man.key} {self.deed.identity}"


def milestones(book: Book, man: Person, deeds: Iterable[Deed], cast: Cast) -> Iterator[Milestone]:
    """Those of the deeds that belong in his life."""
    for deed in deeds:
        if deed.standing and man.key in deed.who.values():
            fields: dict[str, Any] = deed.values | {role: cast(who) or who for role, who in deed.who.items()}
            fields |= {"times": deed.times, "again": deed.times > 1}
            if "office" in fields:
                fields["office"] = plain_office(fields["office"])
            topic = deed_topic(deed.kind, fields, man, list(deed.who))
            if not topic.endswith(BYSTANDERS) and book.first(topic, fields):
                yield Milestone(deed, Clause(topic, fields))


def chief_among(found: Iterable[Milestone], most: int) -> list[Milestone]:
    """In the order that they happened. One of each kind is taken before a second of any."""
    taken: Counter[str] = Counter()
    ranked = []
    for place, each in reversed(list(enumerate(found))):
        ranked.append((taken[each.deed.kind], -each.deed.standing, place, each))
        taken[each.deed.kind] += 1
    chosen = [each for each in sorted(ranked, key=lambda each: each[:3]) if each[0] < MOST_OF_A_KIND][:most]
    return [each[-1] for each in sorted(chosen, key=lambda each: each[2])]


def tell_in_order(draft: Draft, man: Person, found: Sequence[Milestone], after: Date | None = None) -> None:
    """Month by month, and two months to a sentence where each is short. `after` is the last month spoken of."""
    months: dict[Date, list[Clause]] = {}
    for each in found:
        months.setdefault(each.deed.date, []).append(each.clause)
    left, in_pairs = list(months.items()), True
    while left:
        date, clauses = left.pop(0)
        fields = {"man": man, "when": dated(date, after, draft.text), "deeds": Clauses(clauses)}
        if in_pairs and left and len(clauses) == len(left[0][1]) == 1:
            after, (later,) = left.pop(0)
            draft.say(
                "life.two_steps",
                fields | {"later": dated(after, date, f"{draft.text} {fields['when']}"), "next": later},
            )
        else:
            after = date
            draft.say("life.step", fields)
        in_pairs = not in_pairs or len(clauses) > 1


def dated(date: Date, after: Date | None, text: str) -> str:
    """As one would say it after speaking of another month, and in words that the text has not just used."""
    gap = date - after if after else A_YEAR
    ways = [
        {0: "before that month was out", 1: "a month later"}.get(gap),
        gap in (2, 3, 6) and f"{in_words(gap)} months later",
        after and date.year == after.year and f"in {month_name(date)}",
        after and date.year > after.year and gap < A_YEAR and f"the next {month_name(date)}",
    ]
    stale = [tic for tic in ("later", "the next") if tic in text[-160:].lower()]
    return next((way for way in ways if isinstance(way, str) and not any(tic in way for tic in stale)), f"in {date}")


def duelling_record(man: Person, deeds: Iterable[Deed]) -> dict[str, int]:
    duels = [deed for deed in deeds if deed.kind in kinds.DUELS and man.key in deed.who.values()]
    decided = [deed for deed in duels if deed.kind in kinds.DECIDED]
    wins = sum(deed.times for deed in decided if deed.who["winner"] == man.key)
    return score(wins, sum(deed.times for deed in duels))


def record_to_date(town: Town, past: Past, man: Person) -> dict[str, int]:
    """From his reputation and this month's duels, for the memory forgets a busy man's early ones."""
    this_month = (replace(deed, times=1) for deed in past.of(man.key) if deed.month == town.date)
    latest, before = duelling_record(man, this_month), town.duels_before(man)
    return score(before[0] + latest["wins"], sum(before) + latest["fought"])


def score(wins: int, fought: int) -> dict[str, int]:
    return {"fought": fought, "wins": wins, "unbeaten": wins == fought, "several": fought > 1}
