"""A GM's hand on a player's sheet, as the log keeps it."""

from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from datetime import timedelta
from typing import Any

import msgspec
from django.utils import timezone

from arcadia.campaigns.audit import Change, differences
from characters.models import Character
from characters.order import Order
from turns.gm.desk import Desk
from turns.models import Turn
from turns.rules import sheets
from turns.rules.sheets import Draft
from turns.sheet.repeating import standing_orders

READ, CORRECTED = "Read an order sheet", "Wrote on an order sheet"
#: The sheet saves as he goes, so what he does to one at a sitting is one entry.
A_SITTING = timedelta(minutes=15)


@contextmanager
def correcting(desk: Desk, man: Character, names: Mapping[str, str]) -> Iterator[None]:
    """Logs whatever is saved on this man's sheet meanwhile, in the same transaction."""
    with desk.locked() as turn:
        before = sheet_in_words(sheet_of(turn, man), names)
        yield
        if changes := differences(before, sheet_in_words(sheet_of(turn, man), names)):
            log(desk, man, changes)


def own_up_to_reading(desk: Desk, man: Character) -> None:
    """A GM who has given up the preview in order to play may still open a sheet, but its player is told."""
    told = desk.campaign.audit.filter(by=str(desk.gm), month=desk.turn.month, action=READ, subject=man.name)
    if desk.blindfolded and not desk.gm.characters.filter(pk=man.pk).exists() and not told.exists():
        desk.log(READ, man.name, men=[man.key])


def log(desk: Desk, man: Character, changes: list[Change]) -> None:
    last, this = desk.campaign.audit.first(), (str(desk.gm), desk.turn.month, CORRECTED, man.name)
    if last and (last.by, last.month, last.action, last.subject) == this and timezone.now() - last.at < A_SITTING:
        both = [*last.changes, *changes]
        first = {what: before for what, before, _ in reversed(both)}
        last.changes = sorted(differences(first, {what: after for what, _, after in both}))
        last.save(update_fields=["changes"])
    else:
        desk.log(CORRECTED, man.name, changes, men=[man.key])


def sheet_of(turn: Turn, man: Character) -> Draft:
    """The one that would be played."""
    written = turn.orders.filter(character=man.pk).first()
    return msgspec.json.decode(written.document, type=Draft) if written else standing_orders(man) or {}


def sheet_in_words(sheet: Draft, names: Mapping[str, str]) -> dict[str, str]:
    def in_words(value: Any, between: str = ", ") -> str:
        match value:
            case {"do": do, **options}:
                label = sheets.catalogue(Order)[do].label if do in sheets.catalogue(Order) else do
                return f"{label} ({in_words(options)})" if options else label
            case dict():
                return ", ".join(f"{name.replace('_', ' ')}: {in_words(each)}" for name, each in value.items())
            case list():
                return between.join(map(in_words, value))
            case bool():
                return "yes" if value else "no"
        return names.get(str(value), str(value))

    return {
        part.replace("week", "week ").capitalize(): in_words(value, "; " if part == "affairs" else ", or else ")
        for part, value in sheet.items()
    }
