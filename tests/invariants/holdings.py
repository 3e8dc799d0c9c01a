from collections import Counter

from domains.models import Border, Deed, Holding, Official, Settlement, Shrine, Treaty, Unit
from domains.rules import troops
from domains.rules.holdings import borders, population
from domains.rules.treasury import Books
from domains.tables.actions import Actions


def check(month):
    world = month.world
    rulers = [holding.ruler for holding in world.all(Holding) if holding.ruler]
    assert len(rulers) == len(set(rulers))
    assert all(ruler.alive for ruler in rulers)
    for holding in world.all(Holding):
        check_holding(month, holding)
    assert all(-10 <= border.relationship <= 10 for border in world.all(Border))
    assert all(treaty.until >= month.date for treaty in world.all(Treaty))
    assert set(Counter((each.border, each.kind) for each in world.all(Treaty) if each.signed).values()) <= {1}
    for force in (*world.all(Unit), *world.all(Settlement)):
        assert 0 <= force.wounds <= troops.full_strength(month, force)
        assert 1 <= force.experience <= 5
        assert force.outfits <= 2


def check_holding(month, holding):
    world = month.world
    assert holding.treasury >= 0
    assert holding.plundered >= 0
    assert all(item.reason and item.sous for item in month.state(Books).items[holding.key])
    assert -5 <= holding.loyalty <= 5
    assert -5 <= holding.prosperity <= 5
    assert holding.prestige_items <= 3
    assert 2 <= len(borders(month, holding)) <= 4
    assert set(Counter(each.post for each in world.where(Official, holding=holding)).values()) <= {1}
    shrines = Counter(each.is_temple for each in world.where(Shrine, holding=holding))
    assert 2 * shrines[False] <= population(month, holding)
    assert 6 * shrines[True] <= population(month, holding)
    deeds = [deed for deed in world.where(Deed, holding=holding) if deed.action != Deed.ABSENCE]
    assert all(month.date - deed.date < 15 for deed in deeds)
    for (action, _), times in Counter((deed.action, deed.date.year) for deed in deeds).items():
        assert times <= month.tables[Actions].actions[action].per_year
    assert set(Counter((deed.post, deed.date.season_start) for deed in deeds if deed.post != "marshal").values()) <= {1}
