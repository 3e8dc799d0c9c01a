"""The town as a workbook would leave it, for the GM to look over."""

from collections.abc import Iterator
from typing import Any, NamedTuple

from django.utils.text import capfirst

from arcadia.campaigns.audit import Change
from arcadia.engine.rows import game_models
from arcadia.engine.world import World
from characters.models import Character, Debt
from characters.month import Month
from society.models.influence import Favour
from society.rules.ladies import acknowledged
from turns.lifecycle.edits import column_in_words, names_in
from turns.transfer.roster import consistency
from turns.transfer.roster.arrival import Arrival
from turns.transfer.roster.columns import anchor
from turns.transfer.roster.entries import Entry
from turns.transfer.roster.kinds import CHIEF, KEY, MEN, Kind
from turns.transfer.roster.reading import TRAITS
from turns.transfer.roster.spreadsheets import Cell
from turns.transfer.roster.town import Town
from turns.transfer.roster.writing import AND, Writer, posts_of

LONGEST_SHOWN = 60
MOST_QUESTIONS, MOST_PROBLEMS = 100, 200


class Shown(NamedTuple):
    text: str
    wrong: bool
    #: The file left it to be filled in.
    assumed: bool


class Listing(NamedTuple):
    title: str
    in_the_file: bool
    #: With each column's letter in the file.
    headings: list[tuple[str, str]]
    #: With each row's anchor, and its number in the file.
    rows: list[tuple[str, int | None, list[Shown]]]


class Preview:
    def __init__(self, arrival: Arrival) -> None:
        self.arrival, town = arrival, arrival.town
        self.writer = Writer(town.month, town.addresses)
        self.problems, self.ignored = arrival.problems[:MOST_PROBLEMS], town.book.ignored
        self.unanswered = [each for each in arrival.questions if not each.answer][:MOST_QUESTIONS]
        self.answered = [each for each in arrival.questions if each.answer][:MOST_QUESTIONS]
        self.newcomers = [entry for entry in town.men if entry.new]
        self.addresses = sum(bool(entry.values.get("email")) for entry in self.newcomers)
        self.notes, self.changes = list(notes(arrival)), list(changes(arrival))
        self.listings = [listing for kind in CHIEF if (listing := self.listing(kind)).rows]

    def listing(self, kind: Kind) -> Listing:
        town = self.arrival.town
        entries = [entry for entry in town.entries if entry.table.kind is kind]
        listed, letters = {entry.row for entry in entries}, entries[0].table.letters if entries else {}
        rows = [(anchor(e.table.sheet, e.line.row), e.line.row, self.cells(kind, e.row, e)) for e in entries]
        unlisted = [("", None, self.cells(kind, row)) for row in town.world.all(kind.model) if row not in listed]
        every: list[tuple[str, int | None, dict[str, Shown]]] = [*rows, *unlisted]
        wanted = {*kind.chief, *([] if KEY in letters else letters), *(c for each in entries for c in each.wrong)}
        used = [c for c in kind.columns if c in wanted and any(row[c].text or row[c].wrong for *_, row in every)]
        headings = [(letters.get(column, ""), kind.columns[column].headings[0]) for column in used]
        shown = [(link, at, [row[column] for column in used]) for link, at, row in every]
        return Listing(kind.title, bool(entries), headings, shown)

    def cells(self, kind: Kind, row: Any, entry: Entry | None = None) -> dict[str, Shown]:
        """What could not be understood is shown as it was written."""
        written, wrong = (entry.line.cells, entry.wrong) if entry else ({}, {})
        understood = written | (self.writer.cells(kind, row) if row else {})
        if isinstance(row, Character):
            understood |= belongings(self.writer.month, row) | {"email": written.get("email", understood["email"])}
        values = {column: (written if column in wrong else understood).get(column, "") for column in kind.columns}
        return {name: Shown(in_words(cell), name in wrong, name not in written) for name, cell in values.items()}


def in_words(cell: Cell) -> str:
    return cell[:LONGEST_SHOWN] if isinstance(cell, str) else f"{cell:,.15g}"


def belongings(month: Month, man: Character) -> dict[str, Cell]:
    lady = acknowledged(month, man)
    return {
        "mistress_sl": lady.social_level if lady else "",
        "mistress_traits": ", ".join(trait for trait in TRAITS if getattr(lady, trait, False)),
        "debt": sum(debt.amount for debt in month.world.where(Debt, borrower=man) if not debt.lender) or "",
        "favours": ", ".join(sorted(str(favour.level) for favour in month.world.where(Favour, man=man))),
    }


def notes(arrival: Arrival) -> Iterator[str]:
    town = arrival.town
    if town.month.date != arrival.turn.month:
        yield f"The campaign moves to {town.month.date}, when this workbook was downloaded."
    yield from (f"“{each.written}” is added to the house rules as a {each.topic}." for each in arrival.additions)
    if any(table.kind is MEN and table.keyed for table in town.book.tables):
        listed = {entry.row for entry in town.men}
        missing = (man for man in town.world.all(Character) if man not in listed)
        yield from (f"{man} is not on the roster, and stays. To remove him, write his fate." for man in missing)
    for entry in town.men:
        if not entry.new and "email" in entry.cells and entry.row.key not in town.addresses:
            yield f"No link is waiting for {entry.row}, so the address in row {entry.line.row} is not kept."
    known = set(consistency.oddities(Month(town.month.date, World(arrival.before), town.month.tables)))
    yield from (each for each in consistency.oddities(town.month) if each not in known)


def changes(arrival: Arrival) -> Iterator[tuple[str, list[Change]]]:
    names = names_in(arrival.before) | names_in(arrival.town.world.snapshot())
    for edit, (before, after) in zip(arrival.edits, arrival.versions(), strict=True):
        meta, differing = game_models()[edit.table]._meta, []
        for name in edit.after if edit.before and edit.after else ():
            sides = (column_in_words(meta.get_field(name), (s or {})[name], names) for s in (edit.before, edit.after))
            (what, was), (_, now) = sides
            differing.append(Change(what, was, now))
        verb = "" if before and after else "New " if after else "Removed "
        yield capfirst(f"{verb}{meta.verbose_name}: {after or before}"), differing


def understood(town: Town) -> Iterator[dict[str, object]]:
    """The roster's chief columns, with keys for values."""
    writer = Writer(town.month, town.addresses)
    for entry in town.men:
        man, with_units = entry.row, "(" in str(entry.line.cells.get("office"))
        posts = (f"{p.kind} ({p.unit})" if with_units and p.unit else p.kind for p in posts_of(town.month, man))
        cells = writer.cells(MEN, man) | {key: getattr(man, key) for key in ("club", "regiment", "rank", "title")}
        cells |= {"office": AND.join(posts), "email": entry.values.get("email", cells["email"])}
        yield {column: whole(cells[column]) for column in MEN.chief}


def whole(cell: Cell) -> Cell:
    return int(cell) if isinstance(cell, float) and cell.is_integer() else cell
