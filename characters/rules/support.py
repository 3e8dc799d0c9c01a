"""What the reckoning will ask of a man and give him, and the support that he chooses in view of it."""

from characters import hooks
from characters.models import Character
from characters.month import Month
from characters.rules.status import status_to_rise
from characters.tables.status import Status, Support


def pays_support(month: Month, man: Character) -> bool:
    return man.in_paris or month.diary(man).supported_away


def status_before_support(month: Month, man: Character) -> int:
    return man.status + sum(line.status for line in hooks.standing.collect(month, man))


def upkeep_due(month: Month, man: Character) -> int:
    return -sum(line.crowns for line in hooks.upkeep.collect(month, man))


def chosen_support(month: Month, man: Character) -> Support:
    """`as-needed` is the cheapest that gains a level, else that holds it, else plain; within his means."""
    levels, choice = month.tables[Status].support, month.sheets[man.key].support
    plain = next(iter(levels.values()))
    if not man.in_paris:
        return plain
    if choice != "as-needed":
        return levels[choice]
    status = status_before_support(month, man)
    means = [each for each in levels.values() if each.cost_per_level * man.social_level <= man.cash]
    aims = (status_to_rise(month, man), man.social_level)
    return next((each for aim in aims for each in means if status + each.status >= aim), plain)


def status_in_prospect(month: Month, man: Character) -> int:
    """His status as if the month ended now with all upkeep paid."""
    return status_before_support(month, man) + chosen_support(month, man).status
