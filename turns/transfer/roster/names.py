"""What the things that a cell may name are called: rows of the world, and rows of the rules' tables."""

from collections import defaultdict
from typing import Any

from django.contrib import admin

from arcadia.engine.rows import GameRow
from arcadia.engine.tables import Tables
from arcadia.engine.world import World
from arcadia.text import likeness
from turns.transfer.roster.kinds import letters


def names_for(field: Any, tables: Tables) -> dict[str, str] | None:
    """By key, what each value that the field may hold is called. None if it holds a number or free text."""
    offered = getattr(admin.site.get_model_admin(field.model), "table_keys", {})
    if field.name in offered:
        things = offered[field.name](tables).items()
        return {key: str(getattr(thing, "name", thing if isinstance(thing, str) else key)) for key, thing in things}
    if field.choices and field.get_internal_type() == "CharField":
        return {key: str(label) for key, label in field.flatchoices}
    return None


class Directory:
    """A world's rows by name, as they stood when it was first asked about their model."""

    def __init__(self, world: World) -> None:
        self.world = world
        self.indexes: dict[type[GameRow], dict[str, list[GameRow]]] = {}

    def find(self, model: type[GameRow], written: str) -> GameRow | None:
        """The only row of that name, or else the one with that key, or else the only one spelt nearly so."""
        if model not in self.indexes:
            index = self.indexes[model] = defaultdict(list)
            for row in self.world.all(model):
                if name := getattr(row, "name", ""):
                    index[likeness(name)].append(row)
                    index[f" {letters(name) or name}"].append(row)
        named, nearly = (self.indexes[model].get(each, []) for each in (likeness(written), f" {letters(written)}"))
        keyed = [one] if (one := self.world.keyed(model).get(written)) else []
        return next((found[0] for found in (named, keyed, nearly) if len(found) == 1), None)

    def name_of(self, row: GameRow) -> str:
        """Its key, if no name leads back to it."""
        name = getattr(row, "name", "")
        return name if name and self.find(type(row), name) is row else row.key
