"""A rival marries a lady who is a match for him, and asks another rival to conduct the wedding if one can."""

from collections import defaultdict

from characters import hooks
from characters.models import Character
from characters.month import WEEKS, Month
from characters.rival import Rival
from society.orders.marriage import Propose, Wed
from society.rivals.ladies import GREAT_LADY
from society.rules.guests import ANYONE
from society.rules.ladies import acknowledged
from society.rules.marriage import positions_for


def clergy(month: Month) -> dict[str, list[Character]]:
    """By position."""
    found = defaultdict(list)
    for man in month.in_paris():
        if man.church and man.temperament:
            found[man.church].append(man)
    return found


@hooks.plan.join
def plan(rival: Rival) -> None:
    month, man = rival.month, rival.man
    if not man.residence or not (lady := acknowledged(month, man)):
        return
    if lady.social_level >= min(man.social_level, GREAT_LADY) and rival.fancies("love", 0.2):
        rival.order(Propose(), "A wife brings more status than a mistress, and never leaves.")
    if not Wed.unavailable(month, man):
        clerics = month.cached(clergy).get(next(iter(positions_for(month, man)), ""))
        by_a_rival = [Wed(cleric=rival.pick(clerics).key, guests=(ANYONE,))] if clerics else []
        why = "You are betrothed, and can pay the fee."
        rival.wish(9, *by_a_rival, Wed(guests=(ANYONE,)), week=rival.pick(WEEKS), why=why)
