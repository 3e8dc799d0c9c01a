"""A cell as the value of a field. Whatever is not recognised is put to the GM."""

import re
from collections.abc import Mapping
from difflib import get_close_matches
from itertools import combinations
from typing import Any

import msgspec
from django.core.exceptions import ValidationError
from django.db import models

from arcadia.engine.calendar import MonthField
from arcadia.engine.rows import GameRow
from arcadia.engine.tables import Tables
from arcadia.engine.world import World
from characters.models import Character, Rank
from characters.models.fields import HalvesField
from characters.tables.army import FRONTIER, MERCENARIES
from characters.tables.money import Money
from turns.lifecycle.births import checked_name
from turns.transfer.roster import values
from turns.transfer.roster.glossary import NEW, NOTHING, Glossary, spelt
from turns.transfer.roster.kinds import letters
from turns.transfer.roster.names import Directory, names_for
from turns.transfer.roster.spreadsheets import Cell

HIGHEST_ABILITY, MOST_CASH, MOST_OF_A_TALLY = 99, 100_000_000, 30_000
FROM_ONE = ("social_level", "peak_level", "strength", "constitution")
TRAITS = ("beautiful", "wealthy", "influential")
#: As other editions of the game, and the French, call them.
OTHER_NAMES = {
    "title": {"knight": "chevalier", "sir": "chevalier", "vicomte": "viscount", "comte": "count", "earl": "count"}
    | {"marquess": "marquis", "duc": "duke"},
    "rank": {"trooper": Rank.PRIVATE.value, "brigadier": Rank.BRIGADIER_GENERAL.value},
}
#: What a GM may add to his rules from the preview.
ADDABLE = ("club", "regiment")
NOBODY = {"moneylenders", "themoneylenders", "moneylender", "shylock", "shylocks", "npc", "vacant", "nobody"}
NOUNS = {"brevet": "rank"}


def initials(name: str) -> str:
    return "".join(word[0] for word in re.findall(r"\w+", name)).casefold()


def likeliest(written: str, names: Mapping[str, str]) -> str:
    """Offered to him, and never taken without his word."""
    keys = {name.casefold(): key for key, name in names.items()}
    abbreviated = [key for key, name in names.items() if letters(written) == letters(initials(name))]
    begun = [key for key, name in names.items() if len(written) > 2 and letters(written) in letters(name)]
    near = [keys[name] for name in get_close_matches(written.casefold(), keys, n=1, cutoff=0.7)]
    thinned = re.compile(".*?".join(letters(written)[:8]))  # Lt.Col
    contracted = [key for key, name in names.items() if len(written) > 2 and thinned.match(letters(name))]
    return next((found[0] for found in (abbreviated, begun, near, contracted) if len(found) == 1), "")


class Reader:
    def __init__(self, world: World, tables: Tables, glossary: Glossary) -> None:
        self.world, self.tables, self.glossary = world, tables, glossary
        self.directory = Directory(world)
        #: Characters' keys, by the initials that the roster gives them.
        self.initials: dict[str, str] = {}

    def value(self, field: Any, cell: Cell) -> Any:
        if values.is_blank(cell):
            return None if field.null else "" if field.blank and not field.has_default() else field.get_default()
        if field.is_relation:
            return self.row(field.related_model, values.text(cell))
        if (names := names_for(field, self.tables)) is not None:
            noun = field.model._meta.verbose_name if field.name == "kind" else field.verbose_name
            return self.one_of(values.text(cell), names, NOUNS.get(field.name, str(noun)))
        value = self.plain(field, cell)
        if field.choices and value not in dict(field.flatchoices):
            raise ValidationError(f"This must be one of {', '.join(str(key) for key, _ in field.flatchoices)}.")
        field.run_validators(value)
        return value

    def plain(self, field: Any, cell: Cell) -> Any:
        match field:
            case MonthField():
                return values.month(cell)
            case HalvesField():
                return round(values.number(cell, 0, HIGHEST_ABILITY, field.steps) * field.steps)
            case models.BooleanField():
                return values.truth(cell, field.name)
            case models.IntegerField(name=name) if name in FROM_ONE:
                return values.number(cell, 1, HIGHEST_ABILITY)
            case models.IntegerField(name="cash"):
                return self.cash(cell)
            case models.IntegerField():
                kind = field.get_internal_type()
                most = MOST_OF_A_TALLY if "Small" in kind else MOST_CASH
                return values.crowns(cell, most, 0 if "Positive" in kind else -most)
            case models.JSONField():
                try:
                    return msgspec.json.decode(str(cell), type=type(field.get_default()))
                except (msgspec.DecodeError, RecursionError):
                    raise ValidationError("The game keeps this for itself. Put back what was downloaded.") from None
        return checked_name(values.text(cell)) if field.name == "name" else values.text(cell)

    def one_of(self, written: str, names: Mapping[str, str], noun: str) -> str:
        other = OTHER_NAMES.get(noun, {}).get(written.casefold(), "")
        if key := values.key_of(other, names) or values.key_of(written, names):
            return key
        choices = {**names, NOTHING: "Nothing: leave it empty"}
        if noun in ADDABLE:
            models = (key for key in names if key not in (FRONTIER, MERCENARIES))
            choices |= {NEW + key: f"A new {noun}, on the terms of {names[key]}" for key in models}
        near = likeliest(written, names)
        if (answer := self.glossary.ask(noun, written, choices, near)) and not answer.startswith(NEW):
            return "" if answer == NOTHING else answer
        advice = f"Did you mean {names[near]}?" if near else f"Choose from {', '.join(names.values())}."
        raise ValidationError(f"There is no {noun} “{written}”. {advice}")

    def find(self, model: type[GameRow], written: str) -> GameRow | None:
        initialled = self.initials.get(spelt(written), "") if model is Character else ""
        return self.directory.find(model, written) or self.world.keyed(model).get(initialled)

    def row(self, model: type[GameRow], written: str) -> GameRow | None:
        if (found := self.find(model, written)) or letters(written) in NOBODY:
            return found
        names = {key: str(row) for key, row in self.world.keyed(model).items()}
        return self.world.keyed(model).get(self.one_of(written, names, str(model._meta.verbose_name)))

    def man_or_npc(self, written: str) -> Character | None:
        """None for the name of an NPC. He is asked only about one that could be meant for a character's."""
        men = self.world.keyed(Character)
        if found := self.find(Character, written):
            return men[found.key]
        names = {key: man.name for key, man in men.items()}
        if (near := likeliest(written, names)) or ("character", spelt(written)) in self.glossary.known:
            if not (answer := self.glossary.ask("character", written, names | {NOTHING: "Nobody, or an NPC"}, near)):
                raise ValidationError(f"Is “{written}” a character or an NPC?")
            return men.get(answer)
        return None

    def cash(self, cell: Cell) -> int:
        """Some GMs keep only the gazette's word for it, such as Comfy."""
        if not values.text(cell).replace(" ", "").isalpha():
            return values.crowns(cell, MOST_CASH)
        sums: dict[str, str] = {}
        near = ""
        for band in self.tables[Money].wealth:
            least, middle = band.low or 0, ((band.low or 0) + (band.high or 2 * (band.low or 0)) + 1) // 2
            sums |= {str(each): f"{each:,} crowns ({band.name})" for each in (least, middle)}
            near = str(middle) if letters(band.name) == letters(str(cell)) else near
        if answer := self.glossary.ask("purse", str(cell), sums, near):
            return int(answer)
        raise ValidationError(f"“{values.text(cell)}” is not a number.")

    def traits(self, cell: Cell) -> dict[str, bool]:
        """From “B W I”, “BI” or “beautiful, wealthy”."""
        written = "" if values.is_blank(cell) else values.text(cell)
        words = re.findall(r"\w+", written.casefold())
        has = "".join(word[0] if len(word) > 3 and word[:4] in "".join(TRAITS) else word for word in words)
        if not set(has) <= set("bwi"):
            sets = (each for size in (1, 2, 3) for each in combinations(TRAITS, size))
            names = {"".join(trait[0] for trait in each): ", ".join(each).capitalize() for each in sets}
            has = self.one_of(written, names, "set of traits")
        return {trait: trait[0] in has for trait in TRAITS}
