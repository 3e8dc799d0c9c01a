from collections.abc import Callable

from arcadia.engine.calendar import Date, Moon
from characters.month import Month
from domains.models import Holding, Shrine
from domains.rules.deeds import times_this_year
from domains.rules.holdings import shift_loyalty
from domains.rules.troops import forces
from domains.tables.faith import Faith


def patrons(month: Month, holding: Holding) -> dict[str, int]:
    """The half steps of Faith that each patron saint brings: those of his best building, however many he has."""
    table = month.tables[Faith]
    shrines = sorted(month.world.where(Shrine, holding=holding), key=lambda shrine: shrine.is_temple)
    return {s.saint: table.half_steps_per_temple if s.is_temple else table.half_steps_per_shrine for s in shrines}


def faith_die(month: Month, holding: Holding) -> int:
    """Its sides, or 0 once the year's miracles have spent it."""
    dice = month.tables[Faith].dice
    step = min(sum(patrons(month, holding).values()) // 2, len(dice) - 1) - times_this_year(month, holding, "miracle")
    return dice[step] if step >= 0 else 0


def lasts(month: Month, until: Date | None) -> bool:
    return until is not None and until >= month.date


def bounty(month: Month, holding: Holding) -> str:
    holding.bounty_until = month.date + (month.tables[Faith].bounty_months - 1)
    return f"Revenue is multiplied until the end of {holding.bounty_until}."


def concord(month: Month, holding: Holding) -> str:
    shift_loyalty(month, holding, month.tables[Faith].concord_loyalty)
    return f"Loyalty is now {holding.loyalty}."


def bulwark(month: Month, holding: Holding) -> str:
    holding.bulwark_until = Date.of(month.date.year, Moon.DECEMBER)
    return "The saints will stand with your defenders until the year is out."


def healing(month: Month, holding: Holding) -> str:
    for force in forces(month, holding):
        force.wounds = 0
    return "Every wounded man is whole again."


MIRACLES: dict[str, Callable[[Month, Holding], str]] = {
    "bounty": bounty,
    "concord": concord,
    "bulwark": bulwark,
    "healing": healing,
}
