from collections.abc import Collection, Iterator
from dataclasses import dataclass
from functools import reduce
from heapq import merge
from itertools import groupby
from operator import or_

from django.db.models import Q, QuerySet

from arcadia.campaigns.models import Campaign
from arcadia.engine.calendar import Date
from arcadia.engine.facts import Fact
from turns.models import PublicFacts, Report, Turn
from turns.models.facts import read_facts

#: How many months are fetched by one query.
MONTHS_AT_ONCE = 6


@dataclass(frozen=True)
class Wanted:
    """Whatever is left out matches every fact."""

    since: Date | None = None
    until: Date | None = None
    #: Events' keys.
    kinds: Collection[str] = ()
    #: The key of a character or a lady.
    person: str = ""
    #: The role that the person, or else anyone, fills.
    role: str = ""
    week: int | None = None

    def matches(self, fact: Fact) -> bool:
        if (self.kinds and fact.kind not in self.kinds) or self.week not in (None, fact.week):
            return False
        people = fact.people.get(self.role, []) if self.role else fact.everyone()
        return any(each.key == self.person for each in people) if self.person else bool(people) or not self.role

    def might_hold(self) -> Q:
        """Of public facts: the months whose JSON has the right words in it."""
        sought = filter(None, (self.kinds, self.person and [self.person], self.role and [self.role]))
        return Q(*(reduce(or_, (Q(document__contains=f'"{key}"') for key in keys)) for keys in sought))

    def ids(self, rows: QuerySet) -> list[int]:
        """The ids of those rows that are of the published months wanted."""
        rows = rows.filter(turn__state=Turn.State.PUBLISHED)
        if self.since is not None:
            rows = rows.filter(turn__month__gte=self.since)
        if self.until is not None:
            rows = rows.filter(turn__month__lte=self.until)
        return list(rows.order_by("turn__month", "pk").values_list("pk", flat=True))


EVERYTHING = Wanted()


def public_facts(campaign: Campaign, wanted: Wanted = EVERYTHING) -> Iterator[Fact]:
    """Earliest first. Months are read only as they are reached."""
    return matching(PublicFacts.objects.filter(wanted.might_hold(), turn__campaign=campaign), "document", wanted)


def private_facts(reports: QuerySet[Report], wanted: Wanted = EVERYTHING) -> Iterator[Fact]:
    """Those that the reports tell of, earliest first."""
    return matching(reports.exclude(facts=""), "facts", wanted)


def matching(rows: QuerySet, column: str, wanted: Wanted) -> Iterator[Fact]:
    ids = wanted.ids(rows)
    for at in range(0, len(ids), MONTHS_AT_ONCE):
        batch = rows.filter(pk__in=ids[at : at + MONTHS_AT_ONCE]).order_by("turn__month", "pk")
        for document in batch.values_list(column, flat=True):
            yield from filter(wanted.matches, read_facts(document))


def known_facts(campaign: Campaign, reports: QuerySet[Report], wanted: Wanted = EVERYTHING) -> Iterator[Fact]:
    """All that the reports' reader knows, earliest first. Where he has his own account of a public event, only that."""
    every = merge(private_facts(reports, wanted), public_facts(campaign, wanted), key=moment)
    for _, together in groupby(every, moment):
        *before, last = together
        if last.audience:
            yield from (*before, last)
        else:
            yield from (fact.completed_by(last) if fact.also_public else fact for fact in before)
            if not any(fact.also_public for fact in before):
                yield last


def moment(fact: Fact) -> tuple[str, int]:
    return fact.month, fact.number
