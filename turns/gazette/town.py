"""The month as the public saw it. Nothing else in the writing of the paper reads the world, which has secrets."""

import re
from bisect import bisect_right
from collections.abc import Iterator, Mapping
from functools import cached_property, partial
from heapq import nlargest
from typing import Any, NamedTuple

import msgspec

from arcadia.engine.calendar import Date
from arcadia.engine.facts import Fact, Named
from arcadia.engine.snapshot import indexed
from characters.models import Character, Rank, Whereabouts
from characters.month import Month
from characters.rules.status import status_to_rise
from characters.tables.army import Army
from characters.tables.peerage import Peerage
from duelling.models import Reputation
from duelling.replay import Replay
from military.rules.bulletins import BATTLE, Bulletin
from society.models.expeditions import Expedition
from society.models.ladies import Lady
from society.models.offices import Office
from society.rules.offices import kind_of, name_of
from society.tables.church import Church
from society.tables.clubs import Clubs
from society.tables.expeditions import Expeditions
from turns.gazette.listings import named
from turns.gazette.writing.words import Particulars, Person, When, as_a_sentence, month_name

NEW_FOR, A_CROWD = 3, 10
#: “Brigade Major (Guards Brigade)” reads better without its brackets.
IN_A_UNIT = re.compile(r" \(([^()]*(?:Army|Division|Brigade|Guards?|iers|eers|Marines))\)$")
A_MONTH = re.compile(r"\d{4}-\d\d")


class Post(NamedTuple):
    name: str
    holder: Person | None
    status: int


class Town:
    def __init__(self, month: Month, levels_before: Mapping[str, int] | None = None) -> None:
        self.date, self.month_name = month.date, month_name(month.date)
        self._month, self._levels_before = month, levels_before or {}
        self._others: dict[str, Person] = {}

    def discard(self) -> None:
        """Its people refer back to it, and would keep the whole month waiting for the garbage collector."""
        vars(self).clear()

    @cached_property
    def men(self) -> dict[str, Person]:
        """All who began the month, the dead among them."""
        return {
            key: Person(
                man.name,
                key,
                player=not man.temperament,
                alive=(alive := man.alive),
                in_town=alive and man.in_paris,
                level=man.social_level,
                level_before=self._levels_before.get(key, man.social_level),
                peak=max(man.peak_level, man.social_level),
                came=man.arrived,
                look_up=partial(self._particulars, man),
            )
            for key, man in self._month.world.keyed(Character).items()
        }

    @cached_property
    def foremost(self) -> list[Person]:
        """The two who stood highest as the month began."""
        return nlargest(2, self.living, key=lambda man: man.level_before)

    @cached_property
    def living(self) -> list[Person]:
        return [man for man in self.men.values() if man.alive]

    @cached_property
    def duels(self) -> dict[str, Replay]:
        """By the link to each."""
        found = self._exhibits(Replay.KIND)
        return {f"duels/{self.date.iso}/{key}/": msgspec.json.decode(each, type=Replay) for key, each in found}

    @cached_property
    def battles(self) -> list[Bulletin]:
        """In the order that they were fought."""
        return [msgspec.json.decode(each, type=Bulletin) for _, each in self._exhibits(BATTLE)]

    @cached_property
    def levels(self) -> list[int]:
        """Of all the living, the lowest first."""
        return sorted(man.level for man in self.living)

    @property
    def is_small(self) -> bool:
        """With so few, it is no distinction to be first."""
        return len(self.living) < A_CROWD

    def men_above(self, man: Person) -> int:
        return len(self.levels) - bisect_right(self.levels, man.level)

    def duels_before(self, man: Person) -> tuple[int, int, int]:
        """How many he had won, lost and drawn as the month began."""
        record = self._records.get(man.key)
        return (record.won, record.lost, record.drawn) if record else (0, 0, 0)

    def duels_fought(self, man: Person) -> tuple[int, int]:
        """How many he has now won and lost."""
        record = self._month.world.first(Reputation, man=self._month.living[man.key])
        return (record.won, record.lost) if record else (0, 0)

    def men_at_the_front(self) -> list[Person]:
        return [self.men[key] for key, man in self._month.living.items() if man.whereabouts == Whereabouts.FRONT]

    def ladies_free(self) -> list[tuple[str, int, bool]]:
        """Each one's name, level and beauty; the grandest first."""
        free = (lady for lady in self._month.world.all(Lady) if not (lady.lover or lady.abductor))
        return sorted(
            ((lady.name, lady.social_level, lady.beautiful) for lady in free), key=lambda each: (-each[1], each[0])
        )

    def points_short(self, man: Person) -> int:
        """Of the next level."""
        row = self._month.living[man.key]
        return status_to_rise(self._month, row) - int(row.status)

    def offices_falling_due(self) -> list[Post]:
        """Next month, the greatest first."""
        month, due = self._month, (self.date + 1).month
        posts = [
            Post(
                plain_office(name_of(month, post)),
                self.men[post.holder.key] if post.holder else None,
                kind.terms.status,
            )
            for post in month.world.all(Office)
            if (kind := kind_of(month, post)).month == due
        ]
        return sorted(posts, key=lambda post: (-post.status, post.name))

    def holds(self, man: Person, office: str) -> bool:
        month, row = self._month, self._month.living.get(man.key)
        return bool(
            row and office in (plain_office(name_of(month, post)) for post in month.world.where(Office, holder=row))
        )

    def ships_due(self) -> list[tuple[str, str]]:
        ships = self._month.world.all(Expedition)
        return [
            (str(ship), named(self._month.tables[Expeditions].destinations, ship.destination))
            for ship in ships
            if ship.due == self.date + 1
        ]

    def ladies_held(self) -> list[tuple[Person, str]]:
        ladies = self._month.world.all(Lady)
        return [(self.other(lady.name, female=True), lady.abductor) for lady in ladies if lady.abductor]

    def other(self, name: str, *, female: bool = False) -> Person:
        if name not in self._others:
            self._others[name] = Person(name, female=female)
        return self._others[name]

    def person(self, who: Named) -> Person:
        if who.kind == "character":
            return self.men.get(who.key) or Person(who.name, who.key, alive=False)
        return self.other(who.name, female=who.kind == "lady")

    def fields(self, fact: Fact) -> dict[str, Any]:
        """What a wording can say of it."""
        fields: dict[str, Any] = {"month": self.month_name, "week": fact.week}
        for name, value in fact.values.items():
            fields[name] = self.value(name, value)
        for role, things in fact.things.items():
            fields[role] = [thing.name for thing in things] if len(things) > 1 else things[0].name
        for role, people in fact.people.items():
            fields[role] = list(map(self.person, people)) if len(people) > 1 else self.person(people[0])
        if "venue" in fields and is_named_already(str(fields["venue"]), fields):
            fields["venue"] = ""
        return fields

    def value(self, name: str, value: Any) -> Any:
        if not isinstance(value, str):
            return value
        if name == "words":
            return as_a_sentence(value)
        if name in ("office", "patron"):
            return self._by_name.get(value) or ("" if name == "patron" and " of the " in value else plain_office(value))
        return str(Date.parse(value)) if name in ("until", "due", "ends") and A_MONTH.fullmatch(value) else value

    @cached_property
    def _by_name(self) -> dict[str, Person]:
        return {man.name: man for man in self.men.values()}

    @cached_property
    def _records(self) -> dict[str, Reputation]:
        return indexed(self._month.world.began, Reputation, "man")

    @cached_property
    def _men_before(self) -> dict[str, Character]:
        return indexed(self._month.world.began, Character, "key")

    @cached_property
    def _ladies_before(self) -> dict[str, Lady]:
        return indexed(self._month.world.began, Lady, "lover")

    def _exhibits(self, kind: str) -> Iterator[tuple[str, str]]:
        return ((each.key, each.document) for each in self._month.exhibits if each.kind == kind and not each.reader)

    def _particulars(self, man: Character) -> Particulars:
        was = self._men_before.get(man.key, man)
        tables, now = self._month.tables, man if man.alive else was

        def steady(column: str) -> str:
            return str(getattr(now, column)) if getattr(was, column) == getattr(now, column) else ""

        rank = Rank(now.rank).label if steady("rank") and was.brevet == now.brevet else ""
        title, position = named(tables[Peerage].titles, steady("title")), steady("church")
        lady, lady_before = self._month.world.first(Lady, lover=man), self._ladies_before.get(man.key)
        kept_her = lady_before and (not man.alive or (lady and lady.key == lady_before.key and not lady.abductor))
        return Particulars(
            style=clerical_style(named(tables[Church].positions, position)) or (f"the {title}" if title else rank),
            birth=man.parentage,
            arrived=When(Date(man.arrived), self.date),
            newcomer=self.date - man.arrived < NEW_FOR,
            regiment=str(tables[Army].corps(steady("regiment")) or ""),
            rank=rank.lower(),
            priest=bool(now.church),
            title=title,
            club=named(tables[Clubs].clubs, steady("club")),
            lady=lady_before.name if lady_before and kept_her else "",
            away="" if man.in_paris or not man.alive else str(Whereabouts(man.whereabouts).label),
        )


def is_named_already(venue: str, fields: Mapping[str, Any]) -> bool:
    """By its host, or in the occasion's own name."""
    is_his = "host" in fields and venue.startswith(f"{fields['host']}’s ")
    return is_his or ("occasion" in fields and str(fields["occasion"]).endswith(f" at {venue}"))


def clerical_style(position: str) -> str:
    return "Father" if position in ("Priest", "Curate", "Pastor") else position


def plain_office(name: str) -> str:
    return IN_A_UNIT.sub(r" in the \1" if name.startswith("Aide") else r" of the \1", name)
