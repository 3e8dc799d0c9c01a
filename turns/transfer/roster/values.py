"""What a cell says. Each reader raises `ValidationError` with words for the GM."""

import re
from collections.abc import Mapping
from functools import lru_cache

from django.core.exceptions import ValidationError
from django.core.validators import EmailValidator

from arcadia.engine.calendar import Date, Moon
from arcadia.search import searchable
from arcadia.text import CONTROL_CHARACTERS, has_control_characters
from society.spelling import gist
from turns.transfer.roster.kinds import letters
from turns.transfer.roster.spreadsheets import UNCALCULATED, Cell

LONGEST_CELL = 254
NOTHING = {"", "-", "–", "—", "none", "n/a", "na", "null", "aucun", "aucune"}
FRACTIONS = str.maketrans({"¼": ".25", "½": ".5", "¾": ".75", "−": "-"})
STEPS = {1: "a whole number", 2: "a whole number or a half", 4: "a whole number or a quarter"}
CURRENCY = re.compile(r"^[€$£]|([€$£]|crowns?|cr\.?|[ée]cus?)$", re.IGNORECASE)
#: Crowns are whole, so a mark before exactly three digits groups them, whichever mark it is.
THOUSANDS = re.compile(r"(?P<whole>[1-9][0-9]{0,2}(?P<mark>[.,'’])[0-9]{3}((?P=mark)[0-9]{3})*)([.,]0{1,2})?")
YES = {"yes", "y", "x", "true", "1", "oui", "vrai", "✓", "✔", "*"}
NO = {"no", "n", "false", "0", "non", "faux"}
FRENCH_MONTHS = "janvier fevrier mars avril mai juin juillet aout septembre octobre novembre decembre"
MONTHS = [(moon.name.lower(), french) for moon, french in zip(Moon, FRENCH_MONTHS.split(), strict=True)]


def text(cell: Cell) -> str:
    words = " ".join(cell.split()) if isinstance(cell, str) else f"{cell:.15g}"
    if words == UNCALCULATED:
        raise ValidationError("This formula has no saved value. Open the file in a spreadsheet, and save it again.")
    if has_control_characters(words):
        raise ValidationError(CONTROL_CHARACTERS)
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


def crowns(cell: Cell, most: int, least: int = 0) -> int:
    if isinstance(cell, str) and (bare := CURRENCY.sub("", text(cell)).strip()):
        grouped = THOUSANDS.fullmatch(bare)
        cell = grouped["whole"].replace(grouped["mark"], "") if grouped else bare
    return int(number(cell, least, most))


def address(cell: Cell) -> str:
    written = text(cell).removeprefix("mailto:")
    EmailValidator(f"“{written}” is not an email address.".replace("%", "%%"))(written)
    return written


def truth(cell: Cell, of: str) -> bool:
    """Under “Beautiful”, a B says yes."""
    written = text(cell).casefold()
    if written not in YES | NO | {of, of[0]}:
        raise ValidationError(f"“{text(cell)}” is neither yes nor no.")
    return written not in NO


def month(cell: Cell) -> Date:
    """Any day is dropped. Where it cannot be told from the month, as in 3/4/1625, neither is guessed."""
    written = searchable(text(cell)).removesuffix(" 00:00:00").removesuffix("t00:00:00")
    numbers, words = re.findall(r"[0-9]+", written), re.findall(r"[a-z]{3,}", written)
    years, others = [int(n) for n in numbers if len(n) == 4], [int(n) for n in numbers if len(n) < 3]
    named = {at for at, names in enumerate(MONTHS, 1) for name in names for word in words if name.startswith(word)}
    after_the_year = others[:1] if numbers and len(numbers[0]) == 4 else others
    months = named if words else {each for each in after_the_year if each in range(1, 13)}
    if len(years) != 1 or len(months) != 1:
        raise ValidationError(f"“{text(cell)}” is not clearly one month. Write it as September 1625, or 1625-09.")
    return Date.of(years[0], months.pop())


@lru_cache(maxsize=4096)
def spellings(name: str) -> tuple[object, ...]:
    """From the strictest to the loosest."""
    return name.casefold(), letters(name), gist(searchable(name).replace("'", ""))


def key_of(written: str, names: Mapping[str, str]) -> str:
    """The key of the thing that is named, by key or by name, abbreviated or in full; "" if none is."""
    for at, spelling in enumerate(spellings(written)):
        for key, name in names.items():
            if spelling and spelling in (spellings(key)[at], spellings(name)[at]):
                return key
    return ""
