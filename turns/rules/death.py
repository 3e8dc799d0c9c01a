"""Closing the affairs of the dead and the retired. A topic takes part by defining, in its `rules` module:

    vacate(month, man)          free his posts; also called for one who has gone to the country
    bequeath(month, man, heir)  pass on what he owned; the heir may be None

Every row that still links to him is then removed or unlinked, as its `on_delete` says.
"""

from arcadia.engine import rooms
from characters.models import Character
from characters.month import Month
from characters.rules.death import heir_of, settle_estate


def vacate_posts(month: Month, man: Character) -> None:
    for vacate in rooms.functions("rules", "vacate"):
        vacate(month, man)


def bury(month: Month) -> None:
    for man in month.world.where(Character, left_in=None):
        if not man.alive:
            vacate_posts(month, man)
            for bequeath in rooms.functions("rules", "bequeath"):
                bequeath(month, man, heir_of(man))
            settle_estate(month, man)
            month.world.release(man)
            month.doing.pop(man.key, None)
            man.left_in, man.heir = month.date, None
