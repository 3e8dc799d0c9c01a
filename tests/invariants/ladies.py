from collections import Counter

from society.models.arts import Play, Tickets
from society.models.ladies import Lady, Liaison
from society.rules.outings import Arrivals
from society.tables.clubs import Clubs


def check(month):
    ladies, liaisons = month.world.all(Lady), month.world.all(Liaison)
    lovers = Counter(each.lover.key for each in (*ladies, *liaisons) if each.lover)
    assert set(lovers.values()) <= {1}, f"A man has two ladies: {lovers.most_common(1)}"
    assert lovers.keys() <= month.living.keys(), "A dead man keeps a lady"
    assert all(each.lady.married for each in liaisons), "A secret lover has nobody to hide from"
    for lady in ladies:
        assert lady.lover or lady.bond == "mistress", f"{lady} is bound to nobody"
        assert lady.months_neglected < 2, f"{lady} should have left"
        assert not lady.abductor or (month.date - lady.abducted_in < 3 and not lady.married), f"{lady} is still held"
    unattached = sum(not (lady.lover or lady.abductor) for lady in ladies)
    assert unattached >= max(12, 1.5 * len(month.men())), "Paris is short of ladies"
    assert all(man.club in ("", *month.tables[Clubs].clubs) for man in month.living.values())
    assert all(play.weeks <= 4 for play in month.world.all(Play))
    assert not (month.date.closes_season and month.world.all(Tickets)), "Tickets outlived their draw"
    assert not month.state(Arrivals), "Somebody is still at the club"
