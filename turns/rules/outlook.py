"""What every topic says a man is due, and owes. The month pays by these answers, and the sheet estimates by them.

A topic answers by defining, in its `rules` module, any of:

    income(month, man)    -> lines paid at the opening: allowance, pay, pension
    upkeep(month, man)    -> lines that its step of the reckoning will charge
    standing(month, man)  -> lines of status for what he holds at the reckoning
    duties(month, man)    -> the weeks that he owes
    questions(month, man) -> petitions that his offices, or the state of the world, put to him
"""

from typing import Any

from arcadia.engine import rooms
from characters.models import Character
from characters.month import Month
from characters.rules.status import status_to_rise
from characters.tables.status import Status, Support


def ask(question: str, month: Month, man: Character) -> list[Any]:
    return [answer for topic in rooms.functions("rules", question) for answer in topic(month, man)]


def post_for_all(question: str, month: Month) -> None:
    men = month.men()
    for topic in rooms.functions("rules", question):
        month.chronicle.turn_to(rooms.topic_of(topic))
        for man in men:
            month.post(man, topic(month, man))


def pay_income(month: Month) -> None:
    post_for_all("income", month)


def award_standing(month: Month) -> None:
    post_for_all("standing", month)


def pays_support(month: Month, man: Character) -> bool:
    return man.in_paris or month.diary(man).supported_away


def status_before_support(month: Month, man: Character) -> int:
    return man.status + sum(line.status for line in ask("standing", month, man))


def upkeep_due(month: Month, man: Character) -> int:
    return -sum(line.crowns for line in ask("upkeep", month, man))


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
