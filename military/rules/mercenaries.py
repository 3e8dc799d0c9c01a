from characters.foresight import foreseen, unforeseen
from characters.models import Character, Rank
from characters.month import Month
from characters.tables.army import MERCENARIES
from military.events.mercenaries import BoreArmsAgainstFrance, Hired, MovedUp
from military.models.regiments import Officer
from military.models.war import Contract
from military.orders.mercenaries import STAY_IN_PARIS
from military.rules import roster
from military.rules.front import engage
from military.rules.marching import employment
from military.rules.regiments import Leavers, resign, set_rank
from military.rules.succession import Fallen
from military.rules.tours import battle_is_due, season_from, tours_at_the_front
from military.tables.mercenaries import Mercenaries
from military.tables.regiments import Regiments
from society.rules.misdeeds import conceal

#: Each rank that is filled by seniority, from the top, with the rank that it is filled from.
SUCCESSION = {Rank.MAJOR: Rank.CAPTAIN, Rank.CAPTAIN: Rank.SUBALTERN}


def raise_company(month: Month) -> None:
    """An empty place goes to the senior of the rank below, or else to a new NPC."""
    for rank, below in SUCCESSION.items():
        for _ in range(roster.empty_places(month, MERCENARIES, rank)):
            heir = min(roster.holders(month, MERCENARIES, below), key=roster.seniority, default=None)
            if isinstance(heir, Character):
                set_rank(month, heir, rank)
                month.tell(MovedUp(heir, roster.rank_name(rank).lower()))
            else:
                take_npc(month, heir or roster.commission(month, MERCENARIES, rank), rank)


def take_npc(month: Month, npc: Officer, rank: str) -> None:
    roster.raise_npc(month, npc, rank)
    if rank == Rank.MAJOR:
        die = month.roll(month.tables[Regiments].npc_ability, npc, "military ability", secret=True).total
        npc.ability_halves = 2 * (die + month.tables[Mercenaries].npc_major_ability_bonus)


@foreseen(lambda month, man: man.regiment == MERCENARIES)
def find_employment(month: Month) -> None:
    if not month.date.opens_season or employment(month):
        return
    for old in month.world.all(Contract):
        month.world.remove(old)
    employments, men = month.tables[Mercenaries].employments, roster.members(month, MERCENARIES)
    key = next(iter(employments))
    if not any(man.rank == Rank.MAJOR and man.on_duty and STAY_IN_PARIS.of(month, man) for man in men):
        die = month.roll("1d6", MERCENARIES, "the company’s employment").total
        key = next((key for key, each in employments.items() if die in each.rolls), key)
    month.world.add(Contract(employment=key, until=season_from(month.date)), month.date.iso)
    if men:
        month.tell(Hired(men, employments[key].name))


@unforeseen(lambda month, man: man.regiment == MERCENARIES and not man.in_paris)
def earn_their_pay(month: Month) -> None:
    tours = [tour for tour in tours_at_the_front(month) if tour.unit == MERCENARIES]
    if not tours:
        return
    traitors = [tour.man for tour in tours if battle_is_due(month, tour) and not tour.man.ill]
    engage(month, tours)
    if (work := employment(month)) and work.treason:
        for man in traitors:
            if man.alive:
                conceal(month, man, "treason")
                month.tell(BoreArmsAgainstFrance(man))


@foreseen(lambda month, man: man in month.state(Leavers))
def muster(month: Month) -> None:
    """Those who gave notice leave, and the company's places are filled."""
    for man in month.state(Leavers):
        if man.alive and man.regiment == MERCENARIES:
            resign(month, man)
    if month.state(Fallen) or month.state(Leavers) or month.world.where(Character, regiment=MERCENARIES):
        raise_company(month)
