"""Events as plain values, to be stored beside their words.

A fact holds only the fields that its audience's wordings name, so it tells nobody what the words could not.
"""

import sys
from collections import defaultdict
from collections.abc import Iterable, Sequence
from functools import cache
from typing import Any, NamedTuple, get_args, get_origin, get_type_hints

from msgspec import Struct, structs

from arcadia.engine.calendar import Date
from arcadia.engine.events import SEVERAL, Event, Happening, PersonName, PlaceName, all_events, pieces_of
from arcadia.engine.rows import GameRow
from arcadia.engine.snapshot import encode

NPC = "npc"
LISTS = (*SEVERAL, Sequence)
PLAIN = frozenset({str, int, float, bool, type(None)})


class Named(Struct, omit_defaults=True, gc=False):
    """Someone or something in a fact, as it was called at the time."""

    name: str
    #: An NPC has none.
    key: str = ""
    #: `npc`, or the name of its model: `character`, `lady`, `holding`.
    kind: str = "character"


class Fact(Struct, omit_defaults=True, gc=False):
    #: Its event's key.
    kind: str
    #: As `1625-09`.
    month: str
    #: How many public events came before it that month. With its month, this names a public event.
    number: int
    #: 1 to 4 during the weeks, and otherwise 0.
    week: int = 0
    #: The key of the one character who was told this; empty for everyone.
    audience: str = ""
    #: Whether it is his own account of the public event with the same number. Lists that only the gazette gives, such
    #: as who else was there, are stored once, in that one: see `completed_by`.
    also_public: bool = False
    place: str = ""
    #: By role, which is the event's field. A role that nobody fills is left out.
    people: dict[str, list[Named]] = {}
    #: Holdings and ships, likewise.
    things: dict[str, list[Named]] = {}
    #: The other fields. A month is written as `1625-09`.
    values: dict[str, Any] = {}
    #: A page that tells more, relative to the campaign's address.
    link: str = ""

    @property
    def date(self) -> Date:
        return Date.parse(self.month)

    def who(self, role: str) -> Named | None:
        """The first, or only, person in a role."""
        return next(iter(self.people.get(role, ())), None)

    def everyone(self) -> list[Named]:
        return [person for people in self.people.values() for person in people]

    def in_order(self) -> "Fact":
        """With its roles in the order of its event's fields, which JSON need not keep."""
        if (len(self.people) < 2 and len(self.things) < 2) or self.kind not in all_events():
            return self
        fields = all_events()[self.kind].__struct_fields__
        people, things = (
            {role: cast[role] for role in fields if role in cast} | cast for cast in (self.people, self.things)
        )
        return structs.replace(self, people=people, things=things)

    def completed_by(self, public: "Fact") -> "Fact":
        """His own account, with all that everyone knows of the same event."""
        lists = {"people": self.people | public.people, "things": self.things | public.things}
        return structs.replace(self, values=public.values | self.values, **lists)


class Disclosure(NamedTuple):
    """The fields and properties of one kind of event that an audience may know."""

    roles: tuple[str, ...]
    values: tuple[str, ...]
    #: Those of the values that say where it happened.
    places: tuple[str, ...]


@cache
def disclosure(kind: type[Event], role: str = "") -> Disclosure:
    """To everyone, or to a reader in one of the roles of its `report`."""
    wordings = [kind.link, kind.report[role]] if role else [kind.link]
    known, hints = fields_in(wordings), get_type_hints(kind, include_extras=True)
    if kind.gazette:
        public = fields_in([*kind.gazette, *kind.together, kind.headline, kind.place]) | set(kind.common_knowledge)
        known |= {name for name in public if not (role and get_origin(hints.get(name)) in LISTS)}
    names = [name for name in kind.__struct_fields__ if name in known] + sorted(known - set(kind.__struct_fields__))
    roles = tuple(name for name in names if names_someone(hints.get(name)))
    values = tuple(name for name in names if name not in roles)
    return Disclosure(roles, values, tuple(name for name in values if hints.get(name) == PlaceName))


def fields_in(wordings: Iterable[str]) -> set[str]:
    return {name for wording in wordings for _, name in pieces_of(wording) if name}


def names_someone(hint: Any) -> bool:
    is_row = isinstance(hint, type) and issubclass(hint, GameRow)
    return is_row or hint == PersonName or any(map(names_someone, get_args(hint)))


def plain(value: Any) -> Any:
    if isinstance(value, SEVERAL):
        return [plain(each) for each in value]
    return value if type(value) in PLAIN else value.iso if isinstance(value, Date) else str(value)


@cache
def disclosures_by_role(kind: type[Event]) -> dict[str, Disclosure]:
    return {role: disclosure(kind, role) for role in kind.report}


class Facts:
    """A month's facts, in the order that they happened: everyone's, and each character's own."""

    def __init__(self, date: Date, happenings: Iterable[Happening]) -> None:
        #: In step with the chronicle's `news`.
        self.public: list[Fact] = []
        # Encoded as they are made: nothing in the month reads them, and there are several for every public one.
        self._private: dict[str, list[bytes]] = defaultdict(list)
        self._month, self._named = date.iso, dict[int, Named]()
        for event, week in happenings:
            for role, known in disclosures_by_role(type(event)).items():
                if readers := event.rows_in(role):
                    self._tell(readers, role, self._fact(event, week, known), also_public=bool(event.gazette))
            if event.gazette:
                self.public.append(self._fact(event, week, disclosure(type(event))))

    def told_to(self, key: str) -> str:
        """A character's own facts, as a JSON list; or nothing, if he has none."""
        return (b"[%b]" % b",".join(self._private[key])).decode() if key in self._private else ""

    def _tell(self, readers: Sequence[GameRow], role: str, fact: Fact, *, also_public: bool) -> None:
        fact.also_public, is_hidden = also_public, role not in fact.people
        for reader in readers:
            if is_hidden:  # He knows his own part in it, though not who shares it.
                fact.people[role] = [self._name(reader)]
            fact.audience = key = reader.key
            self._private[key].append(encode(fact))

    def _name(self, row: GameRow) -> Named:
        if (named := self._named.get(id(row))) is None:
            # Interned, because msgspec leaves out a default only if it is the very same object.
            named = self._named[id(row)] = Named(str(row), row.key, sys.intern(row._meta.model_name or ""))
        return named

    def _fact(self, event: Event, week: int, known: Disclosure) -> Fact:
        fact = Fact(event.key, self._month, len(self.public), week)
        for role in known.roles:
            held = getattr(event, role)
            for each in held if isinstance(held, SEVERAL) else (held,):
                if isinstance(each, GameRow):
                    named = self._name(each)
                    (fact.people if each.is_person else fact.things).setdefault(role, []).append(named)
                elif each:
                    fact.people.setdefault(role, []).append(Named(str(each), kind=NPC))
        for name in known.values:
            value = getattr(event, name)
            fact.values[name] = value if type(value) in PLAIN else plain(value)
        if known.places:
            fact.place = fact.values[known.places[0]]
        if event.link:
            fact.link = event.say(event.link)
        return fact
