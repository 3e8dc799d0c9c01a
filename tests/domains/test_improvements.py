import pytest

from domains.models import Shrine
from domains.rules.faith import faith_die
from domains.rules.fortifications import strongholds
from tests.domains.estates import Estate, lord, trait
from tests.playing import order


def improved(kind, target="", estate=None):
    return (estate or Estate()).give(seneschal=order("improve", kind=kind, target=target))


def with_shrines(*saints, levels=None):
    """A capital letter is a church."""
    estate = Estate(lord(levels=levels))
    for saint in saints:
        estate.month.world.add(Shrine(holding=estate.holding(), saint=saint.lower(), is_temple=saint.isupper()), saint)
    return estate


@pytest.mark.parametrize(
    ("kind", "cost"),
    [
        ("defences", 8000),
        ("defenses", 8000),
        ("major-industry", 25000),
        ("new-industry-minor", 15000),
        ("population", 7500),
        ("prestige-item", 2500),
        ("shrine", 5000),
        ("temple", 15000),
        ("men-at-arms", 7200),
    ],
)
def test_the_price_of_each_improvement(kind, cost):
    assert improved(kind).entered("Make an improvement") == -cost


@pytest.mark.parametrize(
    ("kind", "toughness", "armour", "bonus", "defenders", "supplies", "cost", "ice_armour"),
    [
        ("castle-large", 50, 25, 3, 300, 26, 750_000, 12),
        ("small-castle", 32, 18, 2, 100, 26, 275_000, 9),
        ("fortified-manor-house", 20, 10, 1, 10, 6, 20_000, 5),
        ("hillfort", 38, 18, 2, 400, 20, 250_000, 18),
        ("motte-and-bailey", 25, 10, 1, 50, 12, 60_000, 5),
        ("stone-tower", 20, 10, 1, 10, 4, 15_000, 5),
    ],
)
def test_each_fortification_in_stone_and_in_ice(kind, toughness, armour, bonus, defenders, supplies, cost, ice_armour):
    def built(material):
        estate = Estate()
        estate.holding().mountainous = True
        [fort] = strongholds(improved(material, kind, estate).month, estate.holding())
        return fort.toughness, fort.armour, fort.siege_bonus, fort.defenders, fort.supplies, estate.spent

    assert built("fortification") == (toughness, armour, bonus, defenders, supplies, cost)
    assert built("ice-fortification") == (toughness, ice_armour, bonus, defenders, supplies // 2, cost * 3 // 4)


def test_ice_needs_mountains():
    assert "mountain" in improved("ice-fortification", "stone-tower").refused


def test_a_target_of_the_wrong_sort_is_refused():
    assert "name one of your settlements" in improved("population", "Valmont-1").refused


@pytest.mark.parametrize(("level", "lowest", "grown"), [(1, 4, 1), (1, 5, 2), (3, 7, 4), (4, 9, 4)])
def test_a_settlement_grows_when_its_lowest_attribute_reaches_its_level_and_five(level, lowest, grown):
    estate = Estate(lord(levels=[{"level": level, "attributes": [9, lowest, 9, 9]}]))
    village = improved("population", "Armand-1", estate).village
    assert (village.level, village.attributes) == (grown, (10, lowest + 1, 10, 10))


def test_three_prestige_items_at_most():
    estate = Estate()
    estate.holding().prestige_items = 3
    assert "3 prestige items at most" in improved("prestige-item", estate=estate).refused


@pytest.mark.parametrize(
    ("kind", "built", "levels", "allowed"),
    [
        ("shrine", "ab", [3], True),
        ("shrine", "abc", [3], False),
        ("temple", "", [2], False),
        ("temple", "abc", [3], True),
        ("temple", "A", [4, 1], False),
        ("temple", "A", [4, 2], True),
    ],
)
def test_a_chapel_for_two_points_of_population_and_a_church_for_six(kind, built, levels, allowed):
    assert bool(improved(kind, estate=with_shrines(*built, levels=levels)).refused) != allowed


@pytest.mark.parametrize(
    ("built", "sides"), [("", 4), ("a", 4), ("ab", 6), ("aa", 4), ("A", 6), ("AAab", 6), ("AB", 8), ("ABCDE", 12)]
)
def test_faith_counts_each_saint_once(built, sides):
    estate = with_shrines(*built)
    assert faith_die(estate.month, estate.holding()) == sides


def test_pulling_down_a_chapel_costs_two_loyalty():
    estate = with_shrines("a").give(seneschal=order("remove_shrine"))
    assert (estate.rows(Shrine), estate.holding().loyalty) == ([], -2)


def pray(kind, estate=None, total=4):
    return (estate or Estate()).give(trait("Faith", total), ruler=order("miracle", kind=kind))


@pytest.mark.parametrize(("total", "loyalty"), [(3, 0), (4, 2)])
def test_a_miracle_costs_500_a_point_of_population_and_a_step_of_faith_until_january(total, loyalty):
    estate = pray("concord", with_shrines("A"), total)
    assert (estate.spent, estate.holding().loyalty, faith_die(estate.month, estate.holding())) == (3000, loyalty, 4)
    estate.date += 11
    assert faith_die(estate.wait(1).month, estate.holding()) == 6


def test_spent_faith_asks_no_miracle():
    assert "Faith is spent" in pray("concord", pray("concord").wait(1)).refused


def test_bounty_doubles_revenue_for_eight_months():
    estate = pray("bounty")
    assert [estate.entered("Revenue")] + [estate.wait(1).entered("Revenue") for _ in range(8)] == [900] * 8 + [450]


def test_healing_ends_all_wounds():
    estate = Estate(lord(units=["watch"]))
    estate.unit.wounds = estate.village.wounds = 11
    assert (pray("healing", estate).unit.wounds, estate.village.wounds) == (0, 0)
