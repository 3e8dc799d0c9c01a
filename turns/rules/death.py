"""Closing the affairs of the dead and the retired.

Topics take part through `hooks.vacate` and `hooks.bequeath`. Every row that still links to him is then removed or
unlinked, as its `on_delete` says.
"""

from characters import hooks
from characters.foresight import unforeseen
from characters.models import Character
from characters.month import Month
from characters.rules.death import heir_of, settle_estate


def vacate_posts(month: Month, man: Character) -> None:
    hooks.vacate.call(month, man)


def any_unburied(month: Month) -> bool:
    return len(month.world.where(Character, left_in=None)) > len(month.living)


@unforeseen(lambda month, _: any_unburied(month))
def bury(month: Month) -> None:
    for man in month.world.where(Character, left_in=None) if any_unburied(month) else ():
        if not man.alive:
            vacate_posts(month, man)
            for bequeath in hooks.bequeath:
                bequeath(month, man, heir_of(man))
            settle_estate(month, man)
            month.world.release(man)
            month.doing.pop(man.key, None)
            man.left_in, man.heir = month.date, None
