"""What a cell says. Each reader raises `ValidationError` with words for the GM."""

import re
from collections.abc import Mapping
from difflib import get_close_matches

from django.core.exceptions import ValidationError
from django.core.validators import EmailValidator

from arcadia.search import searchable
from society.spelling import gist
from turns.transfer.roster.columns import letters
from turns.transfer.roster.spreadsheets import Cell

LONGEST_CELL = 254
NOTHING = {"", "-", "–", "—", "none", "n/a", "na", "null", "aucun", "aucune"}
FRACTIONS = str.maketrans({"¼": ".25", "½": ".5", "¾": ".75", "−": "-"})
STEPS = {1: "a whole number", 2: "a whole number or a half", 4: "a whole number or a quarter"}
CURRENCY = re.compile(r"^[€$£]|([€$£]|crowns?|cr\.?|[ée]cus?)$", re.IGNORECASE)
#: Crowns are whole, so a mark before exactly three digits groups them, whichever mark it is.
THOUSANDS = re.compile(r"(?P<whole>[1-9][0-9]{0,2}(?P<mark>[.,'’])[0-9]{3}((?P=mark)[0-9]{3})*)([.,]0{1,2})?")


def text(cell: Cell) -> str:
    words = " ".join(cell.split()) if isinstance(cell, str) else f"{cell:.15g}"
    if len(words) > LONGEST_CELL:
        raise ValidationError(f"This is longer than {LONGEST_CELL} letters. Is a quotation mark left open?")
    return words


def is_blank(cell: Cell) -> bool:
    return isinstance(cell, str) and cell.casefold() in NOTHING


def number(cell: Cell, least: int, most: int, steps: int = 1) -> float:
    written = text(cell).replace(" ", "").translate(FRACTIONS).replace(",", ".")
    if not re.fullmatch(r"[-+]?[0-9]*\.?[0-9]+([eE][-+][0-9]{2})?", written):
        raise ValidationError(f"“{text(cell)}” is not a number.")
    value = float(written)
    if not (least <= value <= most and (value * steps).is_integer()):
        raise ValidationError(f"“{text(cell)}” must be {STEPS[steps]} from {least} to {most:,}.")
    return int(value) if value.is_integer() else value


def crowns(cell: Cell, most: int) -> int:
    if isinstance(cell, str) and (bare := CURRENCY.sub("", text(cell)).strip()):
        grouped = THOUSANDS.fullmatch(bare)
        cell = grouped["whole"].replace(grouped["mark"], "") if grouped else bare
    return int(number(cell, 0, most))


def address(cell: Cell) -> str:
    written = text(cell).removeprefix("mailto:")
    EmailValidator(f"“{written}” is not an email address.".replace("%", "%%"))(written)
    return written


def one_of(cell: Cell, names: Mapping[str, str], noun: str) -> str:
    """The key of the thing that the cell names, by key or by name, abbreviated or in full."""
    written = text(cell)
    for spelling in (str.casefold, letters, lambda name: gist(searchable(name).replace("'", ""))):
        for key, name in names.items():
            if spelling(written) and spelling(written) in (spelling(key), spelling(name)):
                return key
    if near := get_close_matches(written.title(), list(names.values()), n=1):
        raise ValidationError(f"There is no {noun} “{written}”. Did you mean {near[0]}?")
    raise ValidationError(f"There is no {noun} “{written}”. Choose from {', '.join(names.values())}.")
