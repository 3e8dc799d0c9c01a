"""What was done to the world between two months: found by comparing them, and done again when they are replayed.

Nothing has to report what it writes. An edit in the admin, a roster and a birth are all just rows that differ.
"""

from collections.abc import Iterable, Iterator

from arcadia.engine.layout import layout
from arcadia.engine.rows import game_models
from arcadia.engine.snapshot import Snapshot, by_key
from characters.models import Character
from turns.lifecycle.edits import Columns, Edit, as_values, edits_between, mended, rows_of
from turns.lifecycle.inputs import CHARACTERS

#: A newcomer who waits for his month holds no place that is another's until then. These are his columns meanwhile.
PLACELESS: Columns = {"regiment": "", "rank": "", "brevet": "", "rank_since": None, "church": ""}
ALONE = ("name", "temperament")


def men_in(table: str, row: Columns) -> dict[str, str]:
    """The characters that a row links to, by column."""
    links = (link.name for link in layout(game_models()[table]).links.values() if link.related_model is Character)
    return {name: row[name] for name in links if row.get(name)}


def arrivals(earlier: Snapshot, later: Snapshot) -> Iterator[Edit]:
    """Each man who is in the later world only, and each row that links to him: whole, and with whom it linked to."""
    men = rows_of(later, CHARACTERS)
    if newcomers := men.keys() - rows_of(earlier, CHARACTERS).keys():
        yield from (Edit(CHARACTERS, key, None, men[key], newcomer=key) for key in sorted(newcomers))
        for table in (table for table in later if table != CHARACTERS):
            were = rows_of(earlier, table)
            for key, row in rows_of(later, table).items():
                if his := newcomers.intersection(men_in(table, row).values()):
                    yield Edit(table, key, men_in(table, were.get(key, {})) or None, row, newcomer=min(his))


def interlude(ended: Snapshot, began: Snapshot) -> list[Edit]:
    """From the world that one month ended with to the one that the next began with."""
    left_in = layout(Character).names.index("left_in")
    ended = ended | {CHARACTERS: [man for man in ended.get(CHARACTERS, ()) if man[left_in] is None]}
    found = {(edit.table, edit.key): edit for edit in edits_between(ended, began)}
    found |= {(edit.table, edit.key): edit for edit in arrivals(ended, began)}
    return list(found.values())


class Repetition:
    """A world, dead men included, with these edits made again wherever they still apply."""

    def __init__(self, world: Snapshot, edits: Iterable[Edit]) -> None:
        self.tables = {table: rows_of(world, table) for table in game_models()}
        #: Those that do not, or the parts of them that do not.
        self.lapsed: list[Edit] = []
        for edit in edits:
            if not edit.newcomer or edit.newcomer in self.tables[CHARACTERS]:
                self.repeat(edit)

    def world(self) -> Snapshot:
        tables = self.tables.items()
        return mended({table: by_key(as_values(table, row) for row in rows.values()) for table, rows in tables})

    def has(self, edit: Edit) -> bool:
        """Whether the world is already as the edit would leave it."""
        row = self.tables[edit.table].get(edit.key)
        return row is None if edit.after is None else row is not None and row | edit.after == row

    def repeat(self, edit: Edit) -> None:
        row, before, after = self.tables[edit.table].get(edit.key), edit.before or {}, edit.after or {}
        if edit.after is None:
            self.remove(edit, row)
        elif edit.newcomer and row and edit.table == CHARACTERS:
            row.update({name: after[name] for name in (*PLACELESS, "arrived")})
        elif not all(map(self.is_living, men_in(edit.table, after).values())):
            self.lapsed.append(edit)
        elif edit.newcomer or edit.before is None:
            self.add(edit, row)
        elif row is None or (edit.table == CHARACTERS and not self.is_living(edit.key)):
            self.lapsed.append(edit)
        else:
            # A number stands alone. Most other columns, such as a regiment and a rank, make sense only together.
            alone = [name for name in after if name in ALONE or type(after[name]) is type(before.get(name)) is int]
            for names in (*([name] for name in alone), [name for name in after if name not in alone]):
                self.alter(edit, row, names)

    def is_living(self, key: str) -> bool:
        man = self.tables[CHARACTERS].get(key)
        return man is not None and man["left_in"] is None

    def remove(self, edit: Edit, row: Columns | None) -> None:
        """A man is the same man whatever has become of him. Another row's key may have come to mean something else."""
        if row and (edit.table == CHARACTERS or row | (edit.before or {}) == row):
            del self.tables[edit.table][edit.key]
        elif row:
            self.lapsed.append(edit)

    def add(self, edit: Edit, row: Columns | None) -> None:
        if row is None or (edit.newcomer and not self.is_anothers(edit, row)):
            self.tables[edit.table][edit.key] = dict(edit.after or {})
        elif not self.has(edit):
            self.lapsed.append(edit)

    def is_anothers(self, edit: Edit, row: Columns) -> bool:
        """A newcomer takes an office or a lady from an NPC, from nobody, or from the man who lost it to him before."""
        wanted = {name for name, man in men_in(edit.table, edit.after or {}).items() if man == edit.newcomer}
        return any(row[name] not in (None, edit.newcomer, (edit.before or {}).get(name)) for name in wanted)

    def alter(self, edit: Edit, row: Columns, names: list[str]) -> None:
        before, after = ({name: (side or {}).get(name) for name in names} for side in (edit.before, edit.after))
        if all(row.get(name) in (before[name], after[name]) for name in names):
            row.update(after)
        else:
            self.lapsed.append(Edit(edit.table, edit.key, before, after))
