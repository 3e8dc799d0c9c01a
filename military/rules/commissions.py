"""Entering a regiment, and buying rank in it."""

from collections.abc import Iterator

from arcadia.engine.dice import Modifier, Target
from characters import hooks
from characters.decisions import Decision
from characters.models import Character, Rank
from characters.models.character import RANKS
from characters.month import Month
from characters.order import Refusal
from characters.tables.army import Army, Regiment, Terms
from military.rules import horses, roster
from military.rules.regiments import set_rank
from military.rules.roster import rank_name
from military.tables.horses import Horses
from society.rules.influence import level_of


def application(month: Month, man: Character, regiment: str, *modifiers: Modifier) -> Target:
    corps = month.tables[Army].regiments[regiment]
    row = corps.application or (1,)
    levels_to_spare = max(man.social_level - corps.ranks[Rank.PRIVATE].minimum_level, 0)
    return Target(row[min(levels_to_spare, len(row) - 1)], "1d6", modifiers)


def would_consider(month: Month, man: Character, regiment: Regiment) -> bool:
    return man.social_level >= regiment.ranks[Rank.PRIVATE].minimum_level


@hooks.decisions.join
def decisions(month: Month, man: Character) -> Iterator[Decision]:
    for key, corps in month.tables[Army].regiments.items() if man.in_paris and not man.church else ():
        npc_decides = not roster.acting_player(roster.commanding_officer(month, key))
        if key != man.regiment and npc_decides and would_consider(month, man, corps):
            level, target = level_of(month, Rank.COLONEL), application(month, man, key)
            yield Decision(key, f"Accepted by the {corps}", "its colonel", level, target)


def ladder(month: Month, regiment: str, held: str, wanted: str) -> dict[str, Terms]:
    """The ranks above the one held, up to the one wanted."""
    ranks = month.tables[Army].regiments[regiment].ranks
    return {rank: ranks[rank] for rank in RANKS[Rank.grade(held) : Rank.grade(wanted)] if rank in ranks}


def price_of_rank(month: Month, man: Character, regiment: str, held: str, wanted: str) -> int:
    """Of each rank on the way, and of the horses that he would lack."""
    commissions = sum(terms.price for terms in ladder(month, regiment, held, wanted).values())
    return commissions + horses.horses_missing(month, man, regiment, wanted) * month.tables[Horses].price


def not_for_sale(month: Month, man: Character, regiment: str, held: str, wanted: str) -> Refusal:
    steps, name = ladder(month, regiment, held, wanted), rank_name(wanted).lower()
    if Rank.grade(wanted) <= Rank.grade(held):
        return f"You are a {rank_name(held).lower()} already."
    if wanted not in steps or not all(terms.price for terms in steps.values()):
        return f"The rank of {name} cannot be bought: it is won in battle."
    if man.social_level < steps[wanted].minimum_level:
        return f"A {name} of that regiment needs social level {steps[wanted].minimum_level}."
    if not roster.has_vacancy(month, regiment, wanted, man):
        return f"The regiment has no vacancy for a {name}."
    return None


def best_rank(month: Month, man: Character, regiment: str, wanted: str, purse: int) -> str:
    """The highest that a recruit can buy, up to the one that he wants."""
    for rank in reversed(ladder(month, regiment, Rank.PRIVATE, wanted)):
        price = price_of_rank(month, man, regiment, Rank.PRIVATE, rank)
        if price <= purse and not not_for_sale(month, man, regiment, Rank.PRIVATE, rank):
            return rank
    return Rank.PRIVATE


def buy_up_to(month: Month, man: Character, wanted: str) -> None:
    for rank, terms in ladder(month, man.regiment, man.rank, wanted).items():
        month.pay(man, terms.price, f"Commission as {rank_name(rank)}")
        man.commission_price = terms.price
        set_rank(month, man, rank)


def enrol(month: Month, man: Character, regiment: str) -> None:
    man.regiment = regiment
    set_rank(month, man, Rank.PRIVATE)
