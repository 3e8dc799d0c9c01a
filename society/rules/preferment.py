"""The step that a clergyman may try for, and his chance of it."""

from collections.abc import Iterator

from arcadia.engine.dice import Target
from characters import hooks
from characters.decisions import Decision
from characters.models import Character
from characters.month import Month, RuleState
from society.rules.clergy import clerics, vacancies
from society.rules.patrons import Suit, for_level, patron_in_the_church
from society.tables.church import Church, Position


class Aspirants(RuleState, dict[str, Character]):
    """Those who seek preferment this month."""


def steps_above(month: Month, man: Character) -> dict[str, Position]:
    """The positions that his own leads to, the nearest first."""
    return {key: each for key, each in month.tables[Church].positions.items() if man.church in each.steps}


def suit_for(month: Month, man: Character, key: str) -> Suit | None:
    position = steps_above(month, man).get(key)
    if position is None or man.social_level < position.minimum_level:
        return None
    modifiers = [for_level(month, man, position.minimum_level), (man.church.capitalize(), position.steps[man.church])]
    target = Target(position.die, "1d6", modifiers, fails_on=1)
    return Suit(man, patron_in_the_church(month, position.patron), "preferment", key, position.name, target)


def suits(month: Month, man: Character) -> list[Suit]:
    return [suit for key in steps_above(month, man) if (suit := suit_for(month, man, key))]


def chance_of_vacancy(month: Month, key: str) -> float:
    """When the season opens, leaving aside the places that other promotions will free."""
    stays = 1 - month.tables[Church].falls_vacant_on / 6
    return 1 if vacancies(month, key) > 0 else 1 - stays ** len(clerics(month, key))


@hooks.decisions.join
def decisions(month: Month, man: Character) -> Iterator[Decision]:
    if month.date.opens_season:
        yield from (suit.decision(month) for suit in suits(month, man))
