"""The pool at a contest. No more comes out of it than went in."""

from collections.abc import Sequence

from characters.models import Character
from characters.month import Month
from society.events import occasions as told
from society.models.occasions import Occasion
from society.rules.contests import Attendance, competitors
from society.tables.occasions import Occasions

STAKE, STAKE_RETURNED, WINNINGS = "Your stake", "Your stake returned", "Your share of the pool"


def greatest_stake(month: Month, man: Character) -> int:
    return man.social_level * month.tables[Occasions].stake_per_level


def return_stakes(month: Month, occasion: Occasion, bettors: Sequence[Attendance], why: str) -> None:
    for each in bettors:
        if each.stake:
            month.credit(each.man, each.stake, STAKE_RETURNED)
            month.tell(told.StakeReturned(each.man, occasion.called, why))


def lay_wagers(month: Month, occasion: Occasion, present: Sequence[Attendance]) -> list[Attendance]:
    """Those that stand, each with the man that it is on."""
    field, laid = [man.key for man in competitors(present)], []
    for each in present:
        if not each.stake:
            continue
        backs = each.man.key if each.competes else each.backs or month.choose(field, each.man, "whom he backs")
        if backs in field:
            laid.append(each._replace(backs=backs))
        else:
            return_stakes(month, occasion, [each], "your man did not compete")
    return laid


def settle_wagers(month: Month, occasion: Occasion, laid: Sequence[Attendance], winner: Character | None) -> int:
    """Returns what was staked on the winner."""
    on_winner = sum(each.stake for each in laid if winner and each.backs == winner.key)
    if not (winner and on_winner):
        return_stakes(month, occasion, laid, "nobody backed the winner")
        return 0
    # In hundredths, so that only each man's share is rounded.
    shared = sum(each.stake for each in laid) * (100 - month.tables[Occasions].kept_from_pool_percent)
    for each in laid:
        if each.backs == winner.key:
            share = shared * each.stake // (100 * on_winner)
            month.credit(each.man, share, WINNINGS)
            month.tell(told.WagerWon(each.man, occasion.called, each.stake, share))
        else:
            backed = month.living.get(each.backs) or "your man"
            month.tell(told.WagerLost(each.man, occasion.called, each.stake, backed))
    return on_winner
