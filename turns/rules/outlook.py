"""Pays what every topic says a man is due. The hooks that they answer are in `characters/hooks.py`."""

from collections.abc import Iterable

from arcadia.engine.events import Line
from arcadia.engine.hooks import Hook
from arcadia.engine.rooms import topic_of
from characters import hooks
from characters.models import Character
from characters.month import Month


def post_for_all(hook: Hook[[Month, Character], Iterable[Line]], month: Month) -> None:
    men = month.men()
    for lines_for in hook:
        month.chronicle.turn_to(topic_of(lines_for))
        for man in men:
            month.post(man, lines_for(month, man))


def pay_income(month: Month) -> None:
    post_for_all(hooks.income, month)


def award_standing(month: Month) -> None:
    post_for_all(hooks.standing, month)
