"""The town as it would be with a workbook laid over it. Working that out changes nothing."""

import re
from collections.abc import Iterator

from django.core.exceptions import ValidationError

from arcadia.engine.calendar import Date
from arcadia.engine.dice import Dice, derive
from arcadia.engine.rows import GameRow
from arcadia.engine.snapshot import Snapshot
from arcadia.engine.tables import Tables
from arcadia.engine.world import World
from characters.models import Character
from characters.month import Month
from society.models.ladies import Lady
from society.rules.appointments import attach_aides
from society.rules.ladies import introduce_ladies
from turns.lifecycle import births
from turns.models import Turn
from turns.transfer import claims
from turns.transfer.files import MovingError
from turns.transfer.roster import consistency, men, values
from turns.transfer.roster.columns import Book, Line, Problem, Table
from turns.transfer.roster.entries import Entry, changed
from turns.transfer.roster.glossary import spelt
from turns.transfer.roster.kinds import KEY, LADIES, MEN, OFFICES
from turns.transfer.roster.reading import Reader
from turns.transfer.roster.records import NAMING_AN_OFFICE, Records
from turns.transfer.roster.writing import Writer

FOOTNOTE = "Is this a note or a character? Delete the row, or fill in another of its cells."
SOUND_KEY = re.compile(r"[-\w]{1,200}", re.ASCII)


class Town:
    def __init__(self, turn: Turn, book: Book, before: Snapshot, tables: Tables) -> None:
        campaign, self.book = turn.campaign, book
        self.keys, self.addresses = births.keys_in(campaign), claims.addresses(campaign)
        #: Nobody has come to it and nothing has been played, so what was rolled at its founding may make way.
        self.was_empty = not self.keys and campaign.turns.count() == 1
        seed, self.world = derive(campaign.seed, "roster", len(self.keys)), World(before, campaign.pk)
        self.month = Month(self.date_of(turn), self.world, tables, Dice(seed, seed))
        self.reader = Reader(self.world, tables, book.glossary)
        writer = Writer(self.month, self.addresses)
        self.entries = [self.entry(table, line, writer) for table in book.tables for line in table.lines]
        self.men = [entry for entry in self.entries if entry.table.kind is MEN]
        self.records = Records(self.month, self.reader, self.entries)
        self.find_rows()
        self.read()
        self.remove_what_is_not_listed()
        self.settle()

    def date_of(self, turn: Turn) -> Date:
        """An empty campaign moves to the month of the download, to which all its dates belong."""
        try:
            date = values.month(self.book.month) if self.book.month else turn.month
        except ValidationError as error:
            raise MovingError(f"The month of this workbook: {error.messages[0]}") from None
        if date != turn.month and not self.was_empty:
            raise MovingError(
                f"This workbook was downloaded in {date}, and would undo all that has changed by {turn.month}. "
                "Download it again, and make your changes there."
            )
        return date

    def entry(self, table: Table, line: Line, writer: Writer) -> Entry:
        entry = Entry(table, line, {column: cell for column, cell in line.cells.items() if not values.is_blank(cell)})
        entry.key = entry.text(KEY)
        entry.copied = bool(self.was_empty and self.book.month and entry.key)
        if row := self.world.keyed(table.kind.model).get(entry.key):
            entry.row, entry.new = row, False
            entry.cells = changed(line.cells, table.letters, writer.cells(table.kind, row))
        elif entry.copied:
            entry.cells = changed(line.cells, table.letters, {}) | {c: "" for c in table.letters if c not in line.cells}
        return entry

    def find_rows(self) -> None:
        """Every row that a cell may name is there, under its name, before any other cell is read."""
        first: dict[GameRow, Entry] = {}
        for entry in self.entries:
            kind, key = entry.table.kind, entry.key
            entry.read(self.reader, only="name")
            if key and not SOUND_KEY.fullmatch(key):
                entry.wrong[KEY], key = "This is no key that was downloaded. Leave it empty for a new row.", ""
            if key in self.world.keyed(kind.model):
                entry.row = self.world.keyed(kind.model)[key]
            elif kind is MEN:
                entry.row = self.newcomer(entry.values.get("name", ""), key)
            elif key and entry.copied:
                entry.row = self.world.put(kind.model(), key)
            elif not entry.row and entry.values.get("name"):
                with entry.noting("name"):
                    self.records.find(entry)
            elif not entry.row and "name" in kind.columns:
                entry.wrong.setdefault("name", "This cannot be empty.")
            if entry.row and (earlier := first.setdefault(entry.row, entry)) is not entry:
                entry.wrong[KEY] = f"Row {earlier.line.row} has this key too. Leave it empty for a new row."
                entry.cells, entry.values, entry.new = {}, {}, False
            elif entry.row and entry.values.get("name"):
                entry.row.name = entry.values["name"]

    def newcomer(self, name: str, key: str) -> Character:
        key = key if key and key not in self.keys else births.key_for(name, self.keys)
        self.keys.add(key)
        # He is new to the site, not to Paris, so he needs no leave.
        return self.world.put(Character(name=name, arrived=self.month.date, has_leave=True), key)

    def initials(self) -> Iterator[tuple[str, str]]:
        """With the key of the man whom the roster gives them to, unless it gives them to two."""
        given = [(text, entry.row.key) for entry in self.men if (text := entry.text("initials"))]
        spellings = [spelt(text) for text, _ in given]
        return (each for each, spelling in zip(given, spellings, strict=True) if spellings.count(spelling) == 1)

    def read(self) -> None:
        self.reader.initials = {spelt(text): key for text, key in self.initials()}
        for entry in self.entries:
            if entry.table.kind is MEN:
                men.read(entry, self.reader)
            else:
                entry.read(self.reader, but=NAMING_AN_OFFICE if entry.table.kind is OFFICES and not entry.row else ())

    def remove_what_is_not_listed(self) -> None:
        """A downloaded sheet is complete, and so is a GM's list of ladies when he moves in. No character is removed."""
        listed = {entry.row for entry in self.entries}
        for table in self.book.tables:
            model = table.kind.model
            if model is not Character and (table.keyed or (table.kind is LADIES and self.was_empty)):
                for row in self.world.all(model):
                    if row not in listed:
                        self.world.remove(row)
        for entry in self.entries:
            for short, column in entry.table.kind.columns.items():
                named = column.field and entry.values.get(column.field.name)
                if isinstance(named, GameRow) and named.key not in self.world.keyed(type(named)):
                    entry.wrong[short] = f"{named} is not on its own sheet."
                    del entry.values[column.field.name]

    def settle(self) -> None:
        month, reader = self.month, self.reader
        asking = [each for each in self.entries if each.cells and "name" not in (each.wrong if not each.row else ())]
        roster, others = ([each for each in asking if (each.table.kind is MEN) == his] for his in (True, False))
        consistency.note_names(month, roster)
        for entry in (each for each in asking if not each.new and not each.copied):
            men.give_up_places(entry, month) if entry in roster else self.records.give_up_places(entry)
        for entry in roster:
            men.settle(entry, month)
        placed = [entry for entry in roster if not entry.copied]
        if placed:
            attach_aides(month)
        for entry in others:
            self.records.settle(entry)
        for entry in placed:
            men.give_lady(entry, month, reader)
            men.give_debt_and_favours(entry, month)
        # A general with no command has an aide of his own, so aides are appointed last.
        for entry in sorted(placed, key=lambda each: "aide" in each.text("office").casefold()):
            if entry.text("office"):
                men.give_offices(entry, month, reader)
                attach_aides(month)
        consistency.note_links(month, others)
        if any(entry.new for entry in placed) and not any(each.kind.model is Lady for each in self.book.tables):
            introduce_ladies(month)

    @property
    def readdressed(self) -> list[Entry]:
        """Those who are waiting for their players, and have been given another address."""
        return [each for each in self.men if "email" in each.cells and each.row.key in self.addresses]

    def problems(self) -> list[Problem]:
        found = [*self.book.problems, *(problem for entry in self.entries for problem in entry.problems())]
        for table in (table for table in self.book.tables if table.kind is MEN):
            found += [table.problem(line.row, "name", FOOTNOTE) for line in table.footnotes()]
        sheets = [table.sheet for table in self.book.tables]
        return sorted(found, key=lambda problem: (sheets.index(problem.sheet), problem.row))
