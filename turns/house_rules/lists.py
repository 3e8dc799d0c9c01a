"""The lists that a GM may add to, rename in and retire from, and what else in the tables must follow each change."""

from collections.abc import Iterator
from copy import deepcopy
from dataclasses import dataclass
from functools import reduce
from itertools import count, product
from operator import getitem
from typing import Any

from django.core.exceptions import ValidationError

from arcadia.engine.rows import key_from
from arcadia.engine.tables import Document
from arcadia.search import searchable
from characters.tables.army import FRONTIER, MERCENARIES
from domains.tables.provinces import province_key
from military.rules.formation import FRONTIER_BRIGADE
from society.tables.offices import PATRONS
from turns.house_rules.draft import RETIRED, Draft, HouseRules
from turns.house_rules.references import hand_over

MOST_ROWS = 100
LONGEST_KEY = 40
#: Keys to which the rules give a meaning of their own.
RESERVED = {"anyone", "army", "preferment", FRONTIER, FRONTIER_BRIGADE, MERCENARIES, *PATRONS}


@dataclass(frozen=True)
class Listing:
    """Rows by key, each with a name, in one section of one table."""

    #: Its name in addresses, and in the table of what is retired.
    key: str
    noun: str
    title: str
    #: The table and the section: `army.brigades`.
    section: str
    #: How the choice of a successor is put, and the choice of none. With no words for none, there must be one.
    succession: str = ""
    no_successor: str = ""
    longest_name: int = 60

    @property
    def topic(self) -> str:
        return self.section.partition(".")[0]

    @property
    def path(self) -> tuple[str, ...]:
        return tuple(self.section.split(".")[1:])

    def within(self, table: Document) -> Any:
        return reduce(getitem, self.path, table)

    def rows(self, table: Document) -> dict[str, Document]:
        rows: dict[str, Document] = self.within(table)
        return rows

    def names(self, draft: Draft) -> dict[str, str]:
        return {key: row["name"] for key, row in self.rows(draft[self.topic]).items()}

    def step_to(self, draft: Draft, key: str) -> str | int:
        """How the row is reached from its section."""
        return key

    def renamed(self, draft: Draft, edited: Document) -> Iterator[tuple[str, str]]:
        """The new names in an edited table, by key. They are taken out of it, since more follows from a renaming."""
        rows = self.within(edited)
        for key, name in self.names(draft).items():
            step = self.step_to(draft, key)
            holder, at = (rows, step) if isinstance(rows[step], str) else (rows[step], "name")
            if holder[at] != name:
                yield key, holder[at]
                holder[at] = name

    def add(self, draft: Draft, name: str, like: str = "") -> str:
        """A copy of another, by default the last, under a new name. Returns its key."""
        name, names = self.checked(draft, name), self.names(draft)
        if len(names) >= MOST_ROWS:
            raise ValidationError(f"There can be at most {MOST_ROWS} {self.title.lower()}.")
        key = self.new_key(draft, name)
        self.copy(draft, like or [*names][-1], key, name)
        draft[RETIRED][self.key].pop(key, None)
        return key

    def rename(self, draft: Draft, key: str, name: str) -> None:
        self.name(draft, key, self.checked(draft, name, key))

    def retire(self, draft: Draft, key: str, successor: str = "") -> None:
        names = self.names(draft)
        if len(names) == 1:
            raise ValidationError(f"It is the last {self.noun}. Add another before you retire it.")
        if successor not in names.keys() - {key} and (successor or (self.succession and not self.no_successor)):
            raise ValidationError(f"Choose another {self.noun} to succeed it.")
        self.remove(draft, key, successor)
        self.record(draft, key, names[key], successor)

    def record_losses(self, draft: Draft, before: Draft) -> None:
        """For rules that take the place of others whole. What a switch has taken out is not retired."""
        retired, switched_off = draft[RETIRED][self.key], self.standard_keys({}) - self.standard_keys(draft.began_as)
        lost = before[RETIRED][self.key] | {key: {"name": name} for key, name in self.names(before).items()}
        for key in lost.keys() - self.names(draft).keys() - retired.keys() - switched_off:
            retired[key] = {"name": lost[key]["name"], "successor": ""}

    def standard_keys(self, rules: HouseRules) -> set[str]:
        return set(self.rows(Draft(rules).standard(self.topic)))

    def record(self, draft: Draft, key: str, name: str, successor: str) -> None:
        retired = draft[RETIRED][self.key]
        for earlier in retired.values():
            if earlier["successor"] == key:
                earlier["successor"] = successor
        retired[key] = {"name": name, "successor": successor}

    def checked(self, draft: Draft, name: str, key: str = "") -> str:
        name = " ".join(name.split())
        if not any(each.isalnum() for each in name) or len(name) > self.longest_name:
            raise ValidationError(f"Give it a name of up to {self.longest_name} characters, with some letters in it.")
        for other, taken in self.names(draft).items():
            if other != key and searchable(taken) == searchable(name):
                raise ValidationError(f"There is already a {self.noun} called {taken}.")
        return name

    def new_key(self, draft: Draft, name: str) -> str:
        """One that no list has, nor had: units, offices and closed doors are told apart by key alone."""
        taken = {key.lower() for each in LISTS.values() if not each.is_place for key in each.keys_ever(draft)}
        taken |= RESERVED | self.keys_ever(draft) | draft["church"]["positions"].keys()
        stem = key_from(name)[: LONGEST_KEY - 4].strip("-_").replace("_", "-")
        if not any(each.isalpha() for each in stem) or stem.endswith(("-division", "-army")):
            stem = f"{self.key.removesuffix('s')}-{stem}"[: LONGEST_KEY - 6].strip("-") + "-1"
        return next(key for number in count(1) if (key := f"{stem}-{number}" if number > 1 else stem) not in taken)

    @property
    def is_place(self) -> bool:
        return isinstance(self, Governorships | Provinces)

    def keys_ever(self, draft: Draft) -> set[str]:
        return {*self.names(draft), *self.standard_keys({})}

    def copy(self, draft: Draft, like: str, key: str, name: str) -> None:
        rows = self.rows(draft[self.topic])
        rows[key] = deepcopy(rows[like]) | {"name": name}

    def name(self, draft: Draft, key: str, name: str) -> None:
        self.rows(draft[self.topic])[key]["name"] = name

    def remove(self, draft: Draft, key: str, successor: str) -> None:
        name = self.within(draft[self.topic]).pop(key)["name"]
        hand_over(draft, self.section, key, name, [successor, ""])


class Regiments(Listing):
    def copy(self, draft: Draft, like: str, key: str, name: str) -> None:
        """Friendship and enmity run both ways, so a new regiment begins with neither."""
        super().copy(draft, like, key, name)
        self.rows(draft[self.topic])[key] |= {"friends": [], "enemies": []}


class Brigades(Listing):
    def copy(self, draft: Draft, like: str, key: str, name: str) -> None:
        """It goes to war whenever the other does, on the same missions."""
        super().copy(draft, like, key, name)
        plans = draft["plans"]
        if like in plans["deployments"]:
            plans["deployments"][key] = list(plans["deployments"][like])
        for column in plans["commitments"]:
            column["brigades"] += [key] * (like in column["brigades"])


class Offices(Listing):
    def copy(self, draft: Draft, like: str, key: str, name: str) -> None:
        super().copy(draft, like, key, name)
        if like in (required := draft["influence"]["required"]):
            required[key] = required[like]

    def remove(self, draft: Draft, key: str, successor: str) -> None:
        """Its aides go with it. With no successor, its patron makes the appointments that it made."""
        kinds = self.rows(draft[self.topic])
        for aide in [each for each, kind in kinds.items() if kind["serves"] and kind["patron"] == key]:
            self.retire(draft, aide)
        kind = kinds.pop(key)
        draft["influence"]["required"].pop(key, None)
        if successor in kinds and kinds[successor]["patron"] == key:
            kinds[successor]["patron"] = kind["patron"]
        hand_over(draft, self.section, key, kind["name"], [successor or kind["patron"], "king", ""])


class Schools(Listing):
    """Each has its instructor's post, in the table of offices."""

    def posts(self, draft: Draft, key: str) -> list[Document]:
        return [post for post in draft["offices"]["schools"] if post["key"] == key]

    def copy(self, draft: Draft, like: str, key: str, name: str) -> None:
        super().copy(draft, like, key, name)
        draft["offices"]["schools"] += [deepcopy(post) | {"key": key, "name": name} for post in self.posts(draft, like)]

    def name(self, draft: Draft, key: str, name: str) -> None:
        super().name(draft, key, name)
        for post in self.posts(draft, key):
            post["name"] = name

    def remove(self, draft: Draft, key: str, successor: str) -> None:
        for post in self.posts(draft, key):
            draft["offices"]["schools"].remove(post)
        super().remove(draft, key, successor)


class Governorships(Listing):
    """A name and nothing else."""

    def rows(self, table: Document) -> dict[str, Document]:
        return {key: {"name": name} for key, name in self.within(table).items()}

    def copy(self, draft: Draft, like: str, key: str, name: str) -> None:
        self.within(draft[self.topic])[key] = name

    def name(self, draft: Draft, key: str, name: str) -> None:
        old, self.within(draft[self.topic])[key] = self.names(draft)[key], name
        rename_twin(draft, LISTS["provinces"], old, name)

    def remove(self, draft: Draft, key: str, successor: str) -> None:
        del self.within(draft[self.topic])[key]


class Provinces(Listing):
    """They are kept in order, and a holding knows its province by name."""

    def rows(self, table: Document) -> dict[str, Document]:
        return {province_key(row["name"]): row for row in self.within(table)}

    def step_to(self, draft: Draft, key: str) -> int:
        return [*self.names(draft)].index(key)

    def new_key(self, draft: Draft, name: str) -> str:
        return province_key(name)

    def checked(self, draft: Draft, name: str, key: str = "") -> str:
        name = super().checked(draft, name, key)
        if (other := province_key(name)) != key and other in self.names(draft):
            raise ValidationError(f"There is already a {self.noun} called {self.names(draft)[other]}.")
        return name

    def copy(self, draft: Draft, like: str, key: str, name: str) -> None:
        table = draft[self.topic]
        holdings = [each for each, _ in zip(self.spare_names(table), range(4), strict=False)]
        table["provinces"].append(self.rows(table)[like] | {"name": name, "holdings": holdings, "at_once": True})

    @staticmethod
    def spare_names(table: Document) -> Iterator[str]:
        taken = {name for row in table["provinces"] for name in row["holdings"]}
        made = (stem + ending for ending, stem in product(table["settlement_endings"], table["settlement_stems"]))
        yield from (name for name in made if name not in taken)
        yield from (name for number in count(1) if (name := f"Fief {number}") not in taken)

    def name(self, draft: Draft, key: str, name: str) -> None:
        old = self.names(draft)[key]
        super().name(draft, key, name)
        if name != old:
            draft[RETIRED][self.key].pop(province_key(name), None)
            self.record(draft, key, old, province_key(name))
            rename_twin(draft, LISTS["governorships"], old, name)

    def remove(self, draft: Draft, key: str, successor: str) -> None:
        del self.within(draft[self.topic])[self.step_to(draft, key)]


def rename_twin(draft: Draft, twins: Listing, old: str, name: str) -> None:
    """A province that has a governor and is on the map is one province."""
    for key, each in twins.names(draft).items():
        if each == old != name:
            twins.rename(draft, key, name)


LISTS: dict[str, Listing] = {
    each.key: each
    for each in (
        Listing("clubs", "club", "Clubs", "clubs.clubs", "Its members move to", "No club"),
        Regiments("regiments", "regiment", "Regiments", "army.regiments", "Its men move to", "Civil life"),
        Brigades("brigades", "brigade", "Brigades", "army.brigades", "Its regiments move to"),
        Offices("offices", "office", "Offices", "offices.kinds", "Its powers pass to", "Its own patron"),
        Listing("titles", "title", "Titles", "peerage.titles", "Those who bear it become", "Untitled"),
        Schools("schools", "school", "Fencing schools", "schools.schools"),
        Listing("residences", "residence", "Residences", "property.residences", "Its owners are given", "Nothing"),
        Governorships("governorships", "province", "Governors’ provinces", "offices.units.province", longest_name=24),
        Provinces("provinces", "province", "Provinces on the map", "provinces.provinces", "Its holdings join", "", 24),
    )
}
