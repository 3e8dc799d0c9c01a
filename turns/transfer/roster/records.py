"""The lines of the other sheets. Most are rows of their tables and no more; these have a place in the town to find."""

from collections.abc import Callable

from django.core.exceptions import ValidationError

from arcadia.engine.calendar import MonthField
from arcadia.engine.rows import GameRow, key_from
from characters.models import Character, Debt
from characters.month import Month
from characters.rules.money import day_of_repayment
from domains.models import Holding
from domains.rules.provinces import add_province
from military.models.regiments import Officer
from society.models.ladies import Lady
from society.models.offices import Office
from society.rules import ladies, offices
from society.tables.offices import Offices
from turns.lifecycle.births import checked_name
from turns.transfer.roster import places
from turns.transfer.roster.entries import Entry
from turns.transfer.roster.kinds import letters
from turns.transfer.roster.names import Directory
from turns.transfer.roster.reading import NOBODY, TRAITS, Reader

#: An office with no key is found by these, which `seat` reads for itself.
NAMING_AN_OFFICE = ("kind", "unit", "holder")


class Records:
    def __init__(self, month: Month, reader: Reader, entries: list[Entry]) -> None:
        self.month, self.world, self.reader, self.entries = month, month.world, reader, entries
        self.as_it_was = Directory(month.world)

    def spoken_for(self, model: type[GameRow]) -> set[GameRow]:
        return {entry.row for entry in self.entries if entry.cells and isinstance(entry.row, model)}

    def find(self, entry: Entry) -> None:
        """For a line with a name and no key: the row that bears the name, or else a new one."""
        model, name = entry.table.kind.model, entry.values["name"]
        found = self.as_it_was.find(model, name) if model in (Lady, Officer, Holding) else None
        if found in self.spoken_for(model):
            raise ValidationError(f"{found} is listed twice.")
        entry.new = found is None
        if found:
            entry.row = found
        elif model is Lady:
            entry.row = places.lady_named(self.month, name)
        elif model is Holding:
            entry.row = self.free_plot()
        else:
            entry.row = self.world.add(model(), key_from(name) or "monsieur")
        entry.row.name = name

    def free_plot(self) -> Holding:
        if not self.month.switches.holdings:
            raise ValidationError("Holdings are switched off in this campaign’s house rules.")
        named = {letters(entry.text("name")) for entry in self.entries if entry.table.kind.model is Holding}
        while not (free := [each for each in self.world.where(Holding, ruler=None) if letters(each.name) not in named]):
            add_province(self.month)
        return min(free, key=lambda holding: holding.plot)

    def give_up_places(self, entry: Entry) -> None:
        """Before anyone takes a new one, so that two can change places."""
        match entry.row:
            case Lady() as lady if "lover" in entry.values and lady.lover is not entry.values["lover"]:
                ladies.free(self.month, lady)
            case Office() as post if "holder" in entry.values:
                post.holder, post.opens = None, self.month.date + 1
            case Officer() as npc if {"regiment", "rank"} & entry.values.keys():
                entry.values = {"regiment": npc.regiment, "rank": npc.rank} | entry.values
                npc.rank = ""

    def settle(self, entry: Entry) -> None:
        special: dict[type[GameRow], Callable[[Entry], None]]
        special = {Lady: self.court, Officer: self.commission, Office: self.seat}
        if entry.copied:
            entry.apply()
        else:
            special.get(entry.table.kind.model, self.enter)(entry)
        if entry.wrong and entry.new and entry.row:
            self.world.remove(entry.row)
            entry.row = None

    def enter(self, entry: Entry) -> None:
        """A month that a new row needs and is not given is this one, or the day on which a new loan would fall due."""
        model, about = entry.table.kind.model, [each for each in entry.values.values() if isinstance(each, GameRow)]
        entry.row = entry.row or self.world.add(model(), *about[:2], self.month.date.iso)
        for field in model._meta.fields:
            if isinstance(field, MonthField) and not field.null and getattr(entry.row, field.name) is None:
                setattr(entry.row, field.name, day_of_repayment(self.month) if model is Debt else self.month.date)
        entry.apply()

    def court(self, entry: Entry) -> None:
        if not entry.table.keyed:  # An empty cell under a trait says that she has not got it.
            entry.values = dict.fromkeys(entry.table.letters.keys() & TRAITS, False) | entry.values
        if "traits" in entry.table.letters:
            with entry.noting("traits"):
                entry.values |= self.reader.traits(entry.cells.get("traits", ""))
        if man := entry.values.get("lover"):
            with entry.noting("lover"):
                places.win(self.month, man, entry.row)
        entry.apply(but=("lover",))

    def commission(self, entry: Entry) -> None:
        if (rank := entry.values.get("rank")) and not entry.wrong:
            with entry.noting("rank"):
                staying = [npc for npc in self.spoken_for(Officer) if isinstance(npc, Officer)]
                places.make_room(self.month, entry.values.get("regiment", ""), rank, staying)
        if self.reader.directory.find(Character, entry.row.name):
            entry.wrong.setdefault("name", "He is a character. Give him his rank on the roster, not here.")
        self.enter(entry)

    def seat(self, entry: Entry) -> None:
        if entry.row:
            entry.apply(but=("holder",))
            key, post, man = entry.row.kind, entry.row, entry.values.get("holder")
        else:
            key, post, man = self.named(entry)
        with entry.noting("holder"):
            if key and man and not entry.wrong:
                entry.row = places.appoint(self.month, man, key, post)
            elif key and not entry.row and not entry.wrong:
                self.seat_npc(entry, key, post)

    def named(self, entry: Entry) -> tuple[str, Office | None, Character | None]:
        key, post, man, entry.new = "", None, None, False
        with entry.noting("kind"):
            key, post = places.office_named(self.month, self.reader, entry.text("kind"), entry.text("unit"))
        with entry.noting("holder"):
            man = self.reader.man_or_npc(written) if (written := entry.text("holder")) else None
        return key, post, man

    def seat_npc(self, entry: Entry, key: str, named: Office | None) -> None:
        kind, taken = self.month.tables[Offices].kinds[key], self.spoken_for(Office)
        posts = [named] if named else offices.posts(self.month, key)
        if len({post.unit for post in posts}) > 1:
            raise ValidationError(f"Say which {kind.per}: in brackets after the office, or in a column “Unit”.")
        if not (post := next((each for each in posts if not each.holder and each not in taken), None)):
            raise ValidationError(f"There is no place for an NPC as {kind.name}.")
        name, entry.row = entry.text("npc") or entry.text("holder"), post
        entry.values.pop("npc", None)
        if letters(name) not in NOBODY | {""}:
            post.npc, post.opens = checked_name(name), None
        elif letters(name) != "npc":
            offices.vacate_office(self.month, post)
        entry.apply(but=NAMING_AN_OFFICE)
