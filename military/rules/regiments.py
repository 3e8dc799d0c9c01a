"""Holding a rank: its pay and status, whom he answers to, and leaving it."""

from collections.abc import Iterator

from arcadia.engine.calendar import Moon
from arcadia.engine.events import Line
from characters import hooks
from characters.models import Character, Rank
from characters.month import Month, RuleState
from characters.order import Refusal
from characters.rules.records import bar
from characters.tables.army import FRONTIER, MERCENARIES, Army
from military.events.regiments import Resigned
from military.rules import roster
from military.rules.formation import STAFFS, Level, summer_unit, units_owed
from military.rules.roster import rank_name
from military.rules.tours import serving_rank, tour_of
from military.tables.regiments import Regiments
from society.rules.offices import holder, lose_appointments

#: The door that is shut, by a `Bar`, to a man dismissed the service until he has redeemed himself.
THE_ARMY = "army"


class Leavers(RuleState, list[Character]):
    """Mercenaries who leave the company at the month's end."""


def pay_book(month: Month, man: Character) -> tuple[str, str]:
    """The corps and the rank by which he is paid."""
    tour = tour_of(month, man)
    return FRONTIER if tour and tour.unit == FRONTIER else man.regiment, serving_rank(month, man, tour)


@hooks.income.join
def income(month: Month, man: Character) -> Iterator[Line]:
    if man.on_duty and (man.rank or not man.in_paris):
        corps, rank = pay_book(month, man)
        if terms := month.tables[Army].terms(corps, rank):
            yield Line(f"Pay as {rank_name(rank)}", terms.pay)


@hooks.standing.join
def standing(month: Month, man: Character) -> Iterator[Line]:
    if man.on_duty and (man.rank or not man.in_paris):
        corps, rank = pay_book(month, man)
        brevet = man.brevet if rank == man.rank else ""
        terms = month.tables[Army].terms(corps, brevet or rank)
        if terms and terms.status and (man.in_paris or corps != MERCENARIES):
            held = f"Brevet {rank_name(brevet)}" if brevet else rank_name(rank)
            yield Line(f"{held}, {roster.corps_name(month, corps)}", status=terms.status)


def set_rank(month: Month, man: Character, rank: str) -> None:
    """Any brevet lapses, and a general leaves his regiment. Places are not counted: the caller knows of a vacancy."""
    man.rank, man.brevet, man.rank_since = rank, "", month.date
    if rank in month.tables[Army].general_staff:
        man.regiment = roster.GENERAL_STAFF


def strike_off(man: Character) -> None:
    man.regiment, man.rank, man.brevet, man.rank_since, man.commission_price = "", "", "", None, 0


def discharge(month: Month, man: Character, *, for_good: bool = False) -> None:
    """He leaves the army, with nothing for his commission."""
    if for_good and man.regiment:
        bar(month, man, man.regiment, None)
    lose_appointments(month, man, military_only=True)
    strike_off(man)


def refund(month: Month, man: Character) -> int:
    return man.commission_price * month.tables[Regiments].refund_percent // 100


def resign(month: Month, man: Character) -> None:
    month.credit(man, refund(month, man), "Sold your commission")
    month.tell(Resigned(man, roster.corps_name(month, man.regiment)))
    discharge(month, man)


def bound_to_serve(month: Month, man: Character) -> Refusal:
    if Moon.MAY <= month.date.month <= Moon.AUGUST and summer_unit(month, man):
        return "You are under orders for this summer’s war, and cannot leave before September."
    return None


@hooks.vacate.join
def vacate(month: Month, man: Character) -> None:
    """One who has gone to the country cannot keep a place that another could fill. The dead keep theirs in name."""
    if not man.alive:
        return
    if man.rank == Rank.MARSHAL:
        set_rank(month, man, Rank.GENERAL)
    elif roster.places(month, man.regiment, man.rank) is not None:
        resign(month, man)
    else:
        man.brevet = ""


def commander_of(month: Month, man: Character) -> Character | None:
    """The character to whom he answers: his colonel, a colonel's brigadier, a general's marshal. `None` for an NPC."""
    regiments = month.tables[Army].regiments
    regiment = man.regiment or next((unit for unit in units_owed(month, man) if unit in regiments), "")
    if not regiment:
        chief = roster.acting_player(roster.marshal(month)) if man.rank else None
    elif (senior := roster.commanding_officer(month, regiment)) is man and regiment in regiments:
        chief = holder(month, STAFFS[Level.BRIGADE].commander, regiments[regiment].brigade)
    else:
        chief = roster.acting_player(senior)
    return None if chief is man else chief
