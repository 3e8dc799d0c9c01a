from collections.abc import Iterator

from characters.foresight import Section, foreseen
from characters.month import Month
from characters.order import Due, Round
from society.rules.conditions import unmet


def affairs_due(month: Month) -> Iterator[Due]:
    """Everyone's money first, then everyone's influence, then the rest; each man's in his own order."""
    men = [man for key, man in month.living.items() if key in month.sheets]
    for this_round in Round:
        for man in men:
            for affair in month.sheets[man.key].affairs:
                if affair.round is this_round and man.alive:
                    yield Due(man, affair, unmet(month, man, affair))


@foreseen(reads=Section.AFFAIRS, orders=affairs_due)
def settle_affairs(month: Month) -> None:
    for due in affairs_due(month):
        due.take(month)
