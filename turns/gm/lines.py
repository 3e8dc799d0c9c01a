"""The lines of colour on a month's sheets, which the GM may strike as he would refuse a piece."""

from collections.abc import Iterator
from typing import NamedTuple

from characters.colour import STRUCK, line_key
from characters.sheet import Sheet
from duelling.orders.challenges import Challenge
from turns.gm import rulings
from turns.gm.desk import Desk, DeskError
from turns.lifecycle.inputs import gather
from turns.models.rulings import Ruling


class Line(NamedTuple):
    key: str
    man: str
    name: str
    #: What it goes with: “week 2”.
    occasion: str
    words: str
    is_struck: bool


def lines(desk: Desk) -> list[Line]:
    if desk.blindfolded:
        raise DeskError("You play in this campaign and it publishes without review, so you cannot read others’ lines.")
    month, struck = gather(desk.turn).month(), desk.turn.rulings.filter(kind=Ruling.Kind.STRIKE)
    keys = set(struck.values_list("key", flat=True))
    return [
        Line(key := line_key(man, words), man, month.living[man].name, occasion, words, key in keys)
        for man, sheet in sorted(month.sheets.items())
        if man in month.living
        for occasion, words in written_on(sheet)
        if words.strip()
    ]


def written_on(sheet: Sheet) -> Iterator[tuple[str, str]]:
    yield from (("a challenge", each.reason) for each in sheet.affairs if isinstance(each, Challenge))
    yield from ((f"week {week}", each.colour) for week, given in enumerate(sheet.weeks, 1) for each in given)


def strike(desk: Desk, key: str) -> None:
    if not (line := next((each for each in lines(desk) if each.key == key), None)):
        raise DeskError("That line is no longer on any sheet.")
    subject = f"{line.name}’s line for {line.occasion}: “{line.words}”"
    rulings.rule(
        desk,
        Ruling(
            kind=Ruling.Kind.STRIKE, key=key, value=STRUCK, subject=subject, verdict="Not printed", touches=[line.man]
        ),
    )
