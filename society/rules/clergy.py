"""Who holds each place in the church."""

from characters.models import Character
from characters.month import Month
from characters.order import Refusal
from society.models.church import Cleric
from society.rules.offices import kind_of, lose_office, offices_of
from society.tables.church import Church, Position


def position_of(month: Month, man: Character) -> Position | None:
    return month.tables[Church].positions.get(man.church) if man.church else None


def a_layman(month: Month, man: Character) -> Refusal:
    return None if position_of(month, man) else "You are not in holy orders."


def churchmen(month: Month, key: str) -> list[Character]:
    """The characters in this position, the senior first."""
    return sorted((man for man in month.world.where(Character, church=key) if man.alive), key=month.precedence)


def clerics(month: Month, key: str) -> list[Cleric]:
    return sorted(month.world.where(Cleric, position=key), key=lambda cleric: cleric.key)


def vacancies(month: Month, key: str) -> int:
    return month.tables[Church].positions[key].places - len(churchmen(month, key)) - len(clerics(month, key))


def set_position(month: Month, man: Character, key: str) -> None:
    """He loses any office that only his old position could hold."""
    man.church = key
    for post in offices_of(month, man):
        if kind_of(month, post).only not in ("", key):
            lose_office(month, man, post)
