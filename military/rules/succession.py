"""Filling the army's places: NPCs at the founding, brevets at the first vacancy, and September's moves."""

from arcadia.engine.calendar import Moon
from arcadia.engine.dice import Target
from characters import hooks
from characters.foresight import for_later_months
from characters.models import Character, Rank, Whereabouts
from characters.month import Month, RuleState
from characters.tables.army import FRONTIER, MERCENARIES, Army
from military.events.succession import Confirmed, NewColonel, NewMarshal, NpcRetired
from military.models.regiments import Officer
from military.rules import roster
from military.rules.regiments import set_rank
from military.rules.roster import COMMISSIONS, GENERAL_STAFF, rank_name
from military.tables.regiments import Regiments


class Fallen(RuleState, list[Officer]):
    """The NPC officers killed this month."""


def commission_npcs(month: Month) -> None:
    """Only in a regiment that has none yet, so that a change of house rules fills nobody's vacancy."""
    for regiment in month.tables[Army].regiments:
        if not month.world.first(Officer, regiment=regiment):
            for rank in COMMISSIONS:
                recruit(month, regiment, rank, roster.empty_places(month, regiment, rank))
    staff_the_frontier(month)
    recruit(month, GENERAL_STAFF, Rank.MARSHAL, roster.empty_places(month, GENERAL_STAFF, Rank.MARSHAL))


def recruit(month: Month, regiment: str, rank: str, places: int) -> None:
    table = month.tables[Regiments]
    found = Target(table.npc_fills_on, "1d6")
    for _ in range(places):
        if rank not in table.seldom_full or month.attempt(found, f"{regiment} {rank}", "an NPC", secret=True):
            roster.commission(month, regiment, rank)


def staff_the_frontier(month: Month, ability: int | None = None) -> None:
    for rank, places in month.tables[Regiments].frontier_officers.items():
        for _ in range(places - len(roster.holders(month, FRONTIER, rank))):
            roster.commission(month, FRONTIER, rank, ability)


@for_later_months
def fill_places(month: Month) -> None:
    september = month.date.month == Moon.SEPTEMBER
    if september:
        retire_npcs(month)
    if september or month.state(Fallen) or baton_is_free(month):
        succeed_the_marshal(month)
        staff_the_frontier(month)
    confirm_brevets(month)
    place_unattached_colonels(month)
    # In a campaign's first month the places are as the founding left them.
    if september and any(npc.rank_since < month.date for npc in month.world.all(Officer)):
        for regiment in month.tables[Army].regiments:
            move_npcs_up(month, regiment)


@hooks.vacate.join
def vacate(month: Month, man: Character) -> None:
    """The baton passes as soon as the marshal leaves play."""
    if man.rank == Rank.MARSHAL and not man.alive:
        succeed_the_marshal(month)


def baton_is_free(month: Month) -> bool:
    """Asks of the characters first, so that a quiet month need not load the NPC officers."""
    concerned = any(month.world.where(Character, rank=rank) for rank in (Rank.MARSHAL, Rank.GENERAL))
    return concerned and not roster.marshal(month)


def retire_npcs(month: Month) -> None:
    for npc in month.world.all(Officer):
        if npc.retires is not None and npc.retires <= month.date:
            month.world.remove(npc)
            if npc.regiment not in (FRONTIER, MERCENARIES):
                month.tell(NpcRetired(f"{rank_name(npc.rank)} {npc.name}"))


def qualifies(month: Month, man: Character, rank: str) -> bool:
    terms = month.tables[Army].terms(man.regiment, rank)
    in_play = man.alive and man.whereabouts != Whereabouts.COUNTRY
    return in_play and terms is not None and man.social_level >= terms.minimum_level


def succeed_the_marshal(month: Month) -> None:
    if roster.marshal(month):
        return
    generals = month.world.where(Character, rank=Rank.GENERAL)
    if heirs := [man for man in generals if qualifies(month, man, Rank.MARSHAL)]:
        senior = min(heirs, key=roster.seniority)
        set_rank(month, senior, Rank.MARSHAL)
        month.tell(NewMarshal(senior))
    else:
        month.tell(NewMarshal(roster.commission(month, GENERAL_STAFF, Rank.MARSHAL).name))


def confirm_brevets(month: Month) -> None:
    """From the top down, since each confirmation leaves a vacancy below it."""
    for rank in COMMISSIONS:
        for man in sorted(month.world.where(Character, brevet=rank), key=roster.seniority):
            if man.alive and roster.empty_places(month, man.regiment, rank):
                set_rank(month, man, rank)
                month.tell(Confirmed(man, rank_name(rank), roster.corps_name(month, man.regiment)))


def place_unattached_colonels(month: Month) -> None:
    """A general who is reduced to colonel has the first regiment that falls vacant."""
    unattached = (man for man in month.world.where(Character, rank=Rank.COLONEL) if man.alive and not man.regiment)
    for man in sorted(unattached, key=roster.seniority):
        vacant = (key for key in month.tables[Army].regiments if roster.empty_places(month, key, Rank.COLONEL))
        if regiment := next(vacant, None):
            man.regiment = regiment
            month.tell(NewColonel(man, roster.corps_name(month, regiment)))


def move_npcs_up(month: Month, regiment: str) -> None:
    """A place is left open for each character of the rank below who has the social level for it."""
    for rank in COMMISSIONS:
        if not (empty := roster.empty_places(month, regiment, rank)):
            continue
        below = sorted(roster.holders(month, regiment, roster.rank_below(rank)), key=roster.seniority)
        free = max(empty - sum(isinstance(each, Character) and qualifies(month, each, rank) for each in below), 0)
        rising = [each for each in below if isinstance(each, Officer)][:free]
        for npc in rising:
            roster.raise_npc(month, npc, rank)
            if rank == Rank.COLONEL:
                month.tell(NewColonel(npc.name, roster.corps_name(month, regiment)))
        recruit(month, regiment, rank, free - len(rising))
        confirm_brevets(month)
