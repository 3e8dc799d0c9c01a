"""A roster's line, as it is understood."""

from collections.abc import Callable

from django.core.exceptions import ValidationError
from msgspec import Struct

from arcadia.engine.tables import Tables
from characters.models import Rank
from characters.tables.army import MERCENARIES, Army
from characters.tables.peerage import Peerage
from society.tables.clubs import Clubs
from turns.lifecycle.births import checked_name
from turns.transfer.roster import values
from turns.transfer.roster.columns import Line
from turns.transfer.roster.spreadsheets import Cell

HIGHEST_LEVEL, HIGHEST_ABILITY, MOST_CASH = 99, 99, 100_000_000
#: As other editions of the game, and the French, call them.
OTHER_TITLES = {
    "knight": "chevalier",
    "sir": "chevalier",
    "vicomte": "viscount",
    "comte": "count",
    "earl": "count",
    "marquess": "marquis",
    "duc": "duke",
}
OTHER_RANKS = {"trooper": Rank.PRIVATE, "brigadier": Rank.BRIGADIER_GENERAL}


class Newcomer(Struct, rename={"strength": "str"}):
    """Its fields are the roster's columns, and its defaults what an empty cell means."""

    name: str = ""
    email: str = ""
    #: Left out, it is the least that his club, rank and title call for.
    sl: int = 0
    cash: int = 0
    strength: int = 10
    con: int = 10
    exp: float = 10
    ma: float = 3
    club: str = ""
    regiment: str = ""
    rank: str = ""
    title: str = ""
    office: str = ""
    mistress: str = ""


def names(tables: Tables) -> dict[str, dict[str, str]]:
    """For each column that holds a key, what each key is called."""
    army = tables[Army]
    return {
        "club": {key: club.name for key, club in tables[Clubs].clubs.items()},
        "regiment": {key: corps.name for key, corps in (army.regiments | {MERCENARIES: army.mercenaries}).items()},
        "rank": {key: str(label) for key, label in Rank.choices},
        "title": {key: title.name for key, title in tables[Peerage].titles.items()},
    }


def readers(tables: Tables) -> dict[str, Callable[[Cell], object]]:
    def keyed(column: str, others: dict[str, str]) -> Callable[[Cell], str]:
        known = names(tables)[column]
        return lambda cell: values.one_of(others.get(values.text(cell).casefold(), cell), known, column)

    return {
        "name": lambda cell: checked_name(values.text(cell)),
        "email": values.address,
        "sl": lambda cell: values.number(cell, 1, HIGHEST_LEVEL),
        "cash": lambda cell: values.crowns(cell, MOST_CASH),
        "str": lambda cell: values.number(cell, 1, HIGHEST_ABILITY),
        "con": lambda cell: values.number(cell, 1, HIGHEST_ABILITY),
        "exp": lambda cell: values.number(cell, 0, HIGHEST_ABILITY, steps=4),
        "ma": lambda cell: values.number(cell, 0, HIGHEST_ABILITY, steps=2),
        "club": keyed("club", {}),
        "regiment": keyed("regiment", {}),
        "rank": keyed("rank", dict(OTHER_RANKS)),
        "title": keyed("title", OTHER_TITLES),
        "office": values.text,
        "mistress": lambda cell: checked_name(values.text(cell)),
    }


def understand(line: Line, tables: Tables) -> tuple[Newcomer, dict[str, str]]:
    """The man, with a default for whatever could not be read, and what was wrong in each such column."""
    newcomer, wrong = Newcomer(), {}
    fields = dict(zip(Newcomer.__struct_encode_fields__, Newcomer.__struct_fields__, strict=True))
    for column, read in readers(tables).items():
        if not values.is_blank(cell := line.cells.get(column, "")):
            try:
                setattr(newcomer, fields[column], read(cell))
            except ValidationError as error:
                wrong[column] = error.messages[0]
    if not newcomer.name:
        wrong.setdefault("name", "He needs a name.")
    elif not any(map(str.isalnum, newcomer.name)):
        wrong["name"] = "A name needs a letter or a digit."
    elif newcomer.name.casefold().rstrip("s: ") in ("total", "grand total", "sum"):
        wrong["name"] = "This is a row of totals, not a character. Delete it."
    if newcomer.rank in tables[Army].general_staff:
        newcomer.regiment = ""
    elif newcomer.regiment:
        newcomer.rank = newcomer.rank or Rank.PRIVATE.value
    newcomer.sl = newcomer.sl or least_level(newcomer, tables)
    return newcomer, wrong


def least_level(newcomer: Newcomer, tables: Tables) -> int:
    held = (
        tables[Clubs].clubs.get(newcomer.club),
        tables[Army].terms(newcomer.regiment, newcomer.rank),
        tables[Peerage].titles.get(newcomer.title),
    )
    return max(((each.minimum_level or 1) for each in held if each), default=1)
