from collections import defaultdict

from characters import hooks
from characters.month import Month
from characters.rival import Rival
from society.models.ladies import Lady
from society.orders.bawdyhouses import Bawdyhouse
from society.orders.clubs import Club
from society.orders.courting import Court
from society.orders.ladies import LeaveLady, Visit
from society.rules.ladies import cost_of, mistress_of

#: A month without company costs status, and a neglected lady costs more.
COMPANY = 7


def ladies_by_level(month: Month) -> dict[int, list[Lady]]:
    found = defaultdict(list)
    for lady in sorted(month.world.all(Lady), key=lambda lady: lady.key):
        found[lady.social_level].append(lady)
    return found


@hooks.plan.join
def plan(rival: Rival) -> None:
    month, man = rival.month, rival.man
    lady = mistress_of(month, man)
    if lady and lady.lover is man and 2 * cost_of(month, lady) > man.cash + man.allowance and rival.order(LeaveLady()):
        lady = None
    if not man.in_paris:
        return
    if lady and not lady.abductor:
        rival.purse -= cost_of(month, lady)
        night_out = Club(carouse=True, with_lady=True)
        rival.wish(COMPANY, *([night_out] if rival.can(night_out) else []), Visit(), Bawdyhouse())
        if not lady.engaged and lady.social_level < man.social_level - 1 and rival.fancies("love", 0.2):
            look_about(rival)
    elif not man.church:
        look_about(rival)
        rival.wish(COMPANY - 3, Bawdyhouse(carouse=rival.purse > 6 * man.social_level))


def look_about(rival: Rival) -> None:
    """He courts the likeliest of a few ladies a little above him, if he could keep her."""
    month, level = rival.month, min(rival.man.social_level, 15)
    circles = (month.cached(ladies_by_level).get(level + rival.pick(range(-1, 4))) for _ in range(3))
    poaches = rival.fancies("love", 0.08)
    seen = [rival.pick(circle) for circle in circles if circle]
    if within_reach := [
        lady for lady in seen if (poaches or not lady.lover) and 3 * cost_of(month, lady) < rival.purse
    ]:
        lady = max(within_reach, key=lambda lady: lady.social_level + 2 * lady.beautiful)
        rival.wish(5 * rival.taste("love"), Court(lady=lady.key, gifts=int(rival.purse > 12 * cost_of(month, lady))))
