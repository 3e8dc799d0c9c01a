"""A game row as the cells of its line."""

from typing import Any

from django.db import models

from arcadia.engine.calendar import Date, MonthField
from arcadia.engine.rows import GameRow
from arcadia.engine.snapshot import encode
from characters.models import Character, Weapon
from characters.models.fields import HalvesField
from characters.month import Month
from society.models.offices import Office
from society.rules.ladies import acknowledged
from society.rules.offices import kind_of, name_of, offices_of, outranks
from turns.transfer.roster.kinds import Kind
from turns.transfer.roster.names import Directory, names_for
from turns.transfer.roster.spreadsheets import Cell
from turns.transfer.roster.values import key_of

#: Between two offices in one cell.
AND = " + "


class Writer:
    """`addresses` are by character's key."""

    def __init__(self, month: Month, addresses: dict[str, str]) -> None:
        self.month, self.addresses = month, addresses
        self.directory = Directory(month.world)

    def cells(self, kind: Kind, row: GameRow) -> dict[str, Cell]:
        cells = {c.short: self.cell(c.field, getattr(row, c.field.name)) for c in kind.downloaded if c.field}
        return cells | self.summary(row) if isinstance(row, Character) else cells

    def summary(self, man: Character) -> dict[str, Cell]:
        return {
            "email": self.addresses.get(man.key, ""),
            "exp": max(map(man.expertise, Weapon.values)),
            "office": AND.join(name_of(self.month, post) for post in posts_of(self.month, man)),
            "mistress": str(acknowledged(self.month, man) or ""),
        }

    def cell(self, field: Any, value: Any) -> Cell:
        if value is None or value == "":
            return ""
        if field.is_relation:
            return self.directory.name_of(value)
        if (names := names_for(field, self.month.tables)) is not None:
            return str(names[value] if key_of(names.get(value, ""), names) == value else value)
        match field:
            case MonthField():
                return Date(value).iso
            case HalvesField():
                return float(value / field.steps)
            case models.BooleanField():
                return "yes" if value else "no"
            case models.JSONField():
                return encode(value).decode() if value else ""
            case models.IntegerField():
                return float(value)
        return str(value)


def posts_of(month: Month, man: Character) -> list[Office]:
    """Those that a roster could give him."""
    return [post for post in offices_of(month, man) if not (post.assumed or outranks(man, kind_of(month, post)))]
