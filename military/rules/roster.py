"""Who holds the army's limited places, and which are free."""

from arcadia.engine.calendar import Date
from arcadia.engine.rows import key_from
from arcadia.engine.world import new
from characters import hooks
from characters.models import Character, Rank
from characters.models.character import RANKS
from characters.month import Month
from characters.rules.names import npc_name
from characters.tables.army import MERCENARIES, Army
from military.models.regiments import Officer
from military.tables.mercenaries import Mercenaries
from military.tables.regiments import Regiments

Holder = Character | Officer
#: From the colonel down.
COMMISSIONS = (Rank.COLONEL, Rank.LT_COLONEL, Rank.MAJOR, Rank.CAPTAIN)
#: What generals and the marshal have in place of a regiment.
GENERAL_STAFF = ""


def rank_name(rank: str) -> str:
    return str(Rank(rank).label).title() if rank else ""


def rank_above(rank: str) -> str:
    return next(iter(RANKS[Rank.grade(rank) :]), "")


def rank_below(rank: str) -> str:
    return RANKS[Rank.grade(rank) - 2] if Rank.grade(rank) > 1 else ""


def corps_name(month: Month, key: str) -> str:
    return str(month.tables[Army].corps(key) or "general staff")


def seniority(holder: Holder) -> tuple[int, bool, int, int, str]:
    """Sort by this: the higher rank, a brevet, the longer service in the rank, then the higher social level."""
    brevet, level = (holder.brevet, holder.social_level) if isinstance(holder, Character) else ("", 0)
    return -Rank.grade(holder.rank), not brevet, holder.rank_since or 0, -level, holder.key


def members(month: Month, regiment: str) -> list[Character]:
    return [man for man in month.world.where(Character, regiment=regiment) if man.alive and man.rank]


def holders(month: Month, regiment: str, rank: str) -> list[Holder]:
    men = (man for man in month.world.where(Character, rank=rank) if man.regiment == regiment and man.alive)
    return [*men, *(npc for npc in month.world.where(Officer, regiment=regiment) if npc.rank == rank)]


def brevetted(month: Month, regiment: str, rank: str) -> list[Character]:
    men = (man for man in month.world.where(Character, brevet=rank) if man.regiment == regiment and man.alive)
    return sorted(men, key=seniority)


def places(month: Month, regiment: str, rank: str) -> int | None:
    """`None` if the rank has any number."""
    return (month.tables[Mercenaries] if regiment == MERCENARIES else month.tables[Regiments]).places.get(rank)


def empty_places(month: Month, regiment: str, rank: str) -> int:
    return max((places(month, regiment, rank) or 0) - len(holders(month, regiment, rank)), 0)


def has_vacancy(month: Month, regiment: str, rank: str, man: Character) -> bool:
    """Whether there is a place for him, once those with an older brevet have theirs."""
    if places(month, regiment, rank) is None:
        return True
    waiting = brevetted(month, regiment, rank)
    return empty_places(month, regiment, rank) > (waiting.index(man) if man in waiting else len(waiting))


def commanding_officer(month: Month, regiment: str) -> Holder | None:
    """The colonel, or the senior officer while there is none."""
    for rank in COMMISSIONS:
        if found := holders(month, regiment, rank):
            return min(found, key=seniority)
    return None


def marshal(month: Month) -> Holder | None:
    return min(holders(month, GENERAL_STAFF, Rank.MARSHAL), key=seniority, default=None)


def acting_player(holder: Holder | None) -> Character | None:
    """`None` where an NPC decides."""
    return holder if isinstance(holder, Character) and holder.on_duty else None


@hooks.bears_name.join
def bears_name(month: Month, name: str) -> bool:
    return key_from(name) in month.world.keyed(Officer)


@hooks.holds_rank.join
def holds_rank(month: Month, rank: str, regiment: str) -> bool:
    return any(npc.rank == rank for npc in month.world.where(Officer, regiment=regiment))


def commission(month: Month, regiment: str, rank: str, ability: int | None = None) -> Officer:
    who, table = f"{regiment} {rank}", month.tables[Regiments]
    name = npc_name(month, who)
    ability = ability or month.roll(table.npc_ability, who, "military ability", secret=True).total
    npc = month.world.put(new(Officer, name=name, regiment=regiment, ability_halves=2 * ability), key_from(name))
    raise_npc(month, npc, rank)
    return npc


def raise_npc(month: Month, npc: Officer, rank: str) -> None:
    npc.rank, npc.rank_since = rank, month.date
    if rank in (Rank.COLONEL, Rank.MARSHAL):
        years = month.roll(month.tables[Regiments].npc_years_in_command, npc, "years in command", secret=True).total
        npc.retires = Date.of(month.date.year + years, month.date.month)
