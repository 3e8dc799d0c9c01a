from characters.month import Month
from characters.order import Round
from society.rules.conditions import wanted


def settle_affairs(month: Month) -> None:
    """Everyone's money first, then everyone's influence, then the rest; each man's in his own order."""
    for this_round in Round:
        for man in list(month.living.values()):
            for affair in month.sheets[man.key].affairs:
                if affair.round is this_round and man.alive and wanted(month, man, affair):
                    affair.attempt(month, man)
