import pytest

from domains.models import Fortification, Shrine
from tests.domains.estates import Estate, lord, trait
from tests.playing import order


def december(**given):
    return Estate(lord(**given), month="1626-12")


@pytest.mark.parametrize(
    ("dice", "sous"), [({}, 300), ({"Revenue, ability dice": 16}, 350), ({"Revenue, difficulty dice": 16}, 250)]
)
def test_a_village_yields_six_revenue_give_or_take_one(dice, sous):
    assert Estate(lord(levels=[2])).give(dice).entered("Revenue") == sous


def test_a_raised_levy_adds_a_challenge_die_until_it_is_stood_down():
    estate, ill_luck = Estate(lord(levels=[2])), {"Revenue, challenge dice": 12}
    assert estate.give(ill_luck, [order("raise_levy", settlement="Armand-1")]).entered("Revenue") == 250
    assert estate.give(ill_luck, [order("stand_down", settlement="Armand-1")]).entered("Revenue") == 300


@pytest.mark.parametrize(("units", "sous"), [(3, 450), (4, 350), (7, 100), (10, 0)])
def test_each_unit_beyond_support_costs_every_settlement_one_revenue(units, sous):
    assert Estate(lord(units=["watch"] * units)).give().entered("Revenue") == sous


@pytest.mark.parametrize(("roll", "sous", "prosperity"), [(3, 900, -1), (4, 1200, 0), (10, 3000, 0), (11, 3300, 1)])
def test_the_annual_income_is_a_tenth_of_the_base_for_each_point(roll, sous, prosperity):
    estate = december().give({"Annual Income": roll})
    assert (estate.entered("Annual Income"), estate.holding().prosperity) == (sous, prosperity)
    assert estate.entered("Holidays") == -sous * 4 // 100


def test_it_comes_only_in_december():
    assert Estate(lord(), month="1626-11").give().entered("Annual Income") == 0


def test_industries_prosperity_ruling_and_trade_all_count():
    estate = december(relationship=3)
    holding = estate.holding()
    holding.major_industries, holding.minor_industries, holding.prosperity = 1, 2, 2
    treaty = order("treaty", neighbour="Valmont", kind="trade")
    estate.give({"Annual Income": 5} | trait("Persuasion", 5), ruler=treaty, seneschal=order("rule"))
    assert estate.entered("Annual Income") == (3000 + 5000 + 5000) * (5 + 2 + 1 + 1) // 10
    assert estate.holding().income_modifier == 0


def test_each_holiday_short_costs_a_point_of_loyalty():
    estate = december()
    estate.month.world.add(Shrine(holding=estate.holding(), saint="saint-denis"), "chapel")
    estate.give({"Annual Income": 10}, holidays=1)
    assert (estate.holding().loyalty, estate.entered("Holidays")) == (-2, -60)


def test_a_revolt_stops_income_and_after_a_year_takes_the_holding():
    estate = Estate()
    estate.holding().loyalty = -5
    estate.wait(12)
    assert (estate.holding().treasury, estate.holding().ruler.name) == (1_000_000, "Armand")
    assert estate.wait(1).holding().ruler is None


def test_raising_loyalty_ends_a_revolt():
    estate = Estate()
    estate.holding().loyalty = -5
    estate.wait(1).give(trait("Persuasion", 4), ruler=order("raise_popularity"))
    assert (estate.holding().in_revolt_since, estate.entered("Revenue")) == (None, 450)


def test_a_prestige_item_that_cannot_be_kept_is_lost():
    estate = Estate(lord(treasury=0))
    estate.holding().prestige_items = 3
    assert (estate.give().holding().prestige_items, estate.holding().treasury) == (2, 50)


@pytest.mark.parametrize(("treasury", "paid", "standing"), [(9000, 4500, 1), (0, 0, 0)])
def test_ice_needs_a_tenth_of_its_price_each_year_or_it_melts(treasury, paid, standing):
    estate = december(treasury=treasury).fortify("Armand", "motte-and-bailey", of_ice=True).give({"Annual Income": 7})
    assert (-estate.entered("Repairs"), len(estate.rows(Fortification))) == (paid, standing)


def test_a_holding_that_is_only_ruled_repays_its_price_within_five_years():
    estate = Estate(lord(treasury=5000))
    for _ in range(60):
        estate.give({"Annual Income": 7}, seneschal=order("rule"))
    assert estate.holding().treasury == 5000 + 60 * 450 + 5 * (2700 - 108) > 2000 * 20
