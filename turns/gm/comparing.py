"""What resolving a month again has changed."""

from collections import Counter
from collections.abc import Mapping
from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

from django.utils.text import capfirst

from arcadia.campaigns.audit import Change, differences
from arcadia.engine import snapshot
from arcadia.engine.dice import Roll
from arcadia.engine.rows import game_models
from arcadia.engine.world import World
from turns.gazette.rolls import named, named_rolls
from turns.lifecycle.edits import Edit, column_in_words, edits_between, names_in
from turns.lifecycle.outcome import Account, Outcome
from turns.notices.reports import entry_in_words, roll_in_words


class Altered(NamedTuple):
    subject: str
    changes: list[Change]


@dataclass
class Comparison:
    was: Outcome
    now: Outcome

    @cached_property
    def worlds(self) -> tuple[snapshot.Snapshot, snapshot.Snapshot]:
        return snapshot.unpack(self.was.after), snapshot.unpack(self.now.after)

    @cached_property
    def names(self) -> dict[str, str]:
        return names_in(self.worlds[0]) | names_in(self.worlds[1])

    @cached_property
    def rolls(self) -> list[Change]:
        was, now = (named_rolls(outcome.rolls(), self.names) for outcome in (self.was, self.now))
        words = ({key: throw.chosen or result(throw.roll) for key, throw in each.items()} for each in (was, now))
        return [change._replace(what=str(now.get(change.what) or was[change.what])) for change in differences(*words)]

    @property
    def rolls_unchanged(self) -> int:
        return len(self.now.rolls()) - sum(bool(change.after) for change in self.rolls)

    @cached_property
    def records(self) -> list[Altered]:
        was, now = map(World, self.worlds)
        return [altered(edit, now if edit.after else was, self.names) for edit in edits_between(*self.worlds)]

    @cached_property
    def stories(self) -> list[Change]:
        """Those that come or go. One that stays may be told in other words."""
        was, now = ({story.id: story.text for story in each.edition.stories()} for each in (self.was, self.now))
        headline = differences({"Headline": self.was.edition.headline}, {"Headline": self.now.edition.headline})
        return headline + [each._replace(what="") for each in differences(was, now) if not (each.before and each.after)]

    @cached_property
    def reports(self) -> list[Altered]:
        was, now = self.was.accounts, self.now.accounts
        rewritten = (key for key in {**was, **now} if was.get(key) != now.get(key))
        found = (Altered(self.names.get(key, key), lines_changed(was.get(key), now.get(key))) for key in rewritten)
        return [each for each in found if each.changes]

    def __bool__(self) -> bool:
        return any((self.rolls, self.records, self.stories, self.reports))


def result(roll: Roll) -> str:
    verdict = {None: "", True: ": succeeded", False: ": failed"}[roll.succeeded]
    return roll_in_words(roll).replace(f" for {roll.purpose}", "", 1).removeprefix("Rolled ") + verdict


def altered(edit: Edit, world: World, names: Mapping[str, str]) -> Altered:
    """`world` is one that has the row."""
    row = world.keyed(game_models()[edit.table])[edit.key]
    before, after = (
        dict(column_in_words(row._meta.get_field(name), columns[name], names) for name in columns if name != "key")
        for columns in (edit.before or {}, edit.after or {})
    )
    subject = f"{capfirst(str(row._meta.verbose_name))}: {named(str(row), names)}"
    if before and after:
        return Altered(subject, differences(before, after))
    whole = (", ".join(f"{what}: {value}" for what, value in each.items() if value) for each in (before, after))
    return Altered(subject, [Change("", *whole)])


def lines_changed(was: Account | None, now: Account | None) -> list[Change]:
    old, new = (
        Counter(line for entry in (account.entries() if account else ()) for line in entry_in_words(entry))
        for account in (was, now)
    )
    gone, come = (old - new).elements(), (new - old).elements()
    return [*(Change("", line, "") for line in gone), *(Change("", "", line) for line in come)]
