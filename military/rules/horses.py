from collections.abc import Iterator

from arcadia.engine.events import Line
from characters import hooks
from characters.models import Character
from characters.month import Month
from characters.tables.army import MERCENARIES, Army
from military.events.horses import BoughtHorses, HorsesUnfed
from military.tables.horses import Horses


def horses_needed(month: Month, regiment: str, rank: str) -> int:
    if not rank or regiment == MERCENARIES:
        return 0
    table, corps = month.tables[Horses], month.tables[Army].regiments.get(regiment)
    return max(table.needed.get(rank, 0), table.needed_in_cavalry if corps and corps.cavalry else 0)


def horses_missing(month: Month, man: Character, regiment: str, rank: str) -> int:
    return max(horses_needed(month, regiment, rank) - man.horses, 0)


def has_a_spare(month: Month, man: Character) -> bool:
    return man.horses > horses_needed(month, man.regiment, man.rank)


def buy_horses(month: Month, man: Character, count: int) -> None:
    if count:
        month.pay(man, count * month.tables[Horses].price, "A horse" if count == 1 else f"{count} horses")
        man.horses += count
        month.tell(BoughtHorses(man, man.horses))


def sell_horse(month: Month, man: Character) -> None:
    man.horses -= 1
    month.credit(man, month.tables[Horses].sells_for, "Sold a horse")


def mount(month: Month, man: Character) -> None:
    """He buys as many of the horses that he lacks as he can pay for."""
    if missing := horses_missing(month, man, man.regiment, man.rank):
        buy_horses(month, man, min(missing, man.cash // max(month.tables[Horses].price, 1)))


def remount(month: Month) -> None:
    for man in month.in_paris():
        if man.rank:
            mount(month, man)


def stabling(month: Month, horses: int) -> int:
    table = month.tables[Horses]
    return horses * table.feed + table.groom if horses else 0


@hooks.upkeep.join
def upkeep(month: Month, man: Character) -> Iterator[Line]:
    if man.horses:
        yield Line("Horses and groom", -stabling(month, man.horses))


def feed_horses(month: Month) -> None:
    """He sells one horse at a time, until he can feed the rest."""
    for man in month.men():
        if kept := man.horses:
            while man.cash < stabling(month, man.horses):
                sell_horse(month, man)
            if man.horses < kept:
                month.tell(HorsesUnfed(man, man.horses))
            month.post(man, upkeep(month, man))
