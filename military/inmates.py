"""A prisoner as the pages show him, with what the viewer could do about it."""

from typing import NamedTuple

from arcadia.engine.calendar import Date
from characters.models import Character
from characters.month import Month
from characters.order import Affair, Preview
from military.orders.captivity import Ransom
from military.orders.escape import Escape
from military.orders.rescue import Rescue
from military.orders.treachery import Treachery
from military.rules.captivity import cell_of, last_month, ransom_of


class Inmate(NamedTuple):
    man: Character
    fortress: str
    taken: Date
    last_month: Date
    ransom: int
    #: What the viewer could order for him, by its label.
    ways_out: dict[str, Preview]


def inmate(month: Month, man: Character, viewer: Character | None) -> Inmate:
    cell, ways = cell_of(month, man), ways_out(month, man, viewer) if viewer else {}
    return Inmate(man, cell.fortress, cell.taken, last_month(month, cell), ransom_of(month, man), ways)


def ways_out(month: Month, man: Character, viewer: Character) -> dict[str, Preview]:
    attempts: list[Affair] = [Escape(), Treachery()] if viewer is man else [Rescue(prisoner=man.key)]
    orders = [Ransom(prisoner=man.key), *attempts]
    return {order.label: order.preview(month, viewer) for order in orders if not order.refusal(month, viewer)}
