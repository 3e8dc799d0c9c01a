import pytest

from characters.rules.death import die
from domains.models import Holding, Official, Settlement, Unit
from domains.rules.holdings import borders
from domains.rules.provinces import draw_map, extend_map
from tests.domains.estates import Estate, lord
from tests.invariants.holdings import check
from tests.playing import man, order
from turns.simulation.campaigns import in_memory
from turns.simulation.scenarios.file import ScenarioError

BUY = order("buy_holding", holding="Valmont")


def bought(**given):
    return Estate(man("Armand", **{"sl": 8, "cash": 3000, "affairs": BUY} | given)).play()


@pytest.mark.parametrize(("title", "price"), [("", 2000), ("chevalier", 1000)])
def test_a_holding_costs_half_with_a_title(title, price):
    lines = [line for entry in bought(title=title).entries("Armand") for line in entry.lines]
    assert [line.crowns for line in lines if line.reason == "Price of Valmont"] == [-price]


@pytest.mark.parametrize(("given", "reason"), [({"sl": 7}, "social level 8"), ({"cash": 1999}, "2,000 crowns")])
def test_a_holding_needs_standing_and_money(given, reason):
    estate = bought(**given)
    assert reason in estate.refused
    assert estate.holding("Valmont").ruler is None


def test_what_is_bought_is_a_new_holding_whatever_its_lord_had_made_of_it():
    estate = Estate(man("Bertrand", sl=8, cash=3000, affairs=BUY), lord(relationship=-9))
    estate.garrison("Valmont", "mercenaries").holding("Valmont").treasury = 90_000
    estate.play()
    assert estate.entered("Found", "Valmont") == 5000
    assert estate.holding("Valmont").treasury == 5000 + estate.entered("Revenue", "Valmont")
    assert [(each.level, each.attributes) for each in estate.rows(Settlement, "Valmont")] == [
        (2, (4, 4, 4, 4)),
        (1, (3, 3, 3, 3)),
    ]
    assert {each.post for each in estate.rows(Official, "Valmont")} == {"seneschal", "marshal"}
    assert (estate.rows(Unit, "Valmont"), estate.relationship) == ([], 0)


def test_of_two_buyers_the_higher_has_it_and_the_other_keeps_his_money():
    estate = Estate(man("Armand", sl=8, cash=3000, affairs=BUY), man("Bertrand", sl=9, cash=3000, affairs=BUY)).play()
    assert estate.holding("Valmont").ruler.name == "Bertrand"
    assert estate["Armand"]["cash"] == 3000 - 16


def test_a_man_may_have_only_one():
    assert "only one" in Estate(lord(sl=8, cash=3000, affairs=BUY)).play().refused


def test_crowns_move_at_twenty_sous_each():
    estate = Estate(lord(treasury=0, cash=108)).give(
        affairs=[order("deposit", crowns=100), order("withdraw", crowns=30)]
    )
    assert (estate["Armand"]["cash"], estate.holding().treasury) == (30, 1400 + 450)


def test_he_cannot_draw_more_than_is_there():
    estate = Estate(lord(treasury=199)).give(affairs=[order("withdraw", crowns=10)])
    assert "200 sous, and the treasury holds 199" in estate.refused


@pytest.mark.parametrize(("levels", "items", "status"), [([2], 0, 0), ([2, 1], 0, 1), ([4, 2], 2, 4), ([4, 4], 3, 5)])
def test_status_for_every_three_levels_and_each_prestige_item(levels, items, status):
    estate = Estate(lord(levels=levels))
    estate.holding().prestige_items = items
    assert estate.give()["Armand"]["sp"] == status - 2
    assert estate.spent == 200 * items


@pytest.mark.parametrize(("heir", "ruler"), [(man("Bertrand"), "Bertrand"), (lord("Bertrand"), None)])
def test_it_passes_to_an_heir_who_is_free_to_take_it(heir, ruler):
    estate = Estate(lord(units=["archers"]), heir)
    estate.man("Armand").heir = estate.man("Bertrand")
    die(estate.month, estate.man("Armand"), "died")
    estate.play()
    assert (estate.holding().ruler and estate.holding().ruler.name, len(estate.rows(Unit))) == (ruler, 1)


def test_the_map_has_five_provinces_of_four_and_one_is_mountainous():
    month = Estate(man("Armand")).month
    draw_map(month)
    holdings = month.world.all(Holding)
    assert (len(holdings), len({each.province for each in holdings})) == (20, 5)
    assert len({each.province for each in holdings if each.mountainous}) == 1
    assert {len(borders(month, each)) for each in holdings} == {2, 3, 4}


def test_the_map_is_drawn_when_it_is_first_needed_and_grows_as_it_is_bought_up():
    estate = Estate(*(man(f"Buyer{n}") for n in range(60)))
    month = estate.month
    for buyer in month.living.values():
        extend_map(month)
        month.world.where(Holding, ruler=None)[0].ruler = buyer
    assert len({each.name for each in month.world.all(Holding)}) == 64
    check(month)


def test_with_the_switch_off_a_holding_does_nothing():
    estate = Estate(lord(), rules={"holdings": False}).give(ruler=order("rule"), affairs=[order("deposit", crowns=1)])
    assert estate["Armand"]["sp"] == -2
    assert estate.holding().treasury == 1_000_000
    assert "does not play" in estate.refused
    assert "AtTheEstate" not in estate.told("Armand")


@pytest.mark.parametrize(("face", "raids"), [(9, 1), (5, 0)])
def test_the_gm_can_send_a_lord_raiding_or_keep_him_at_home(face, raids):
    """Of a robber baron's twelve faces, 5 and 6 are to rule and 9 to 11 to raid."""
    estate = Estate(lord(relationship=-5), rules={"npc_lords": True}).garrison("Valmont", "mercenaries")
    estate.holding("Valmont").temper = "reiver"
    season = [kind for _ in range(3) for kind in estate.give({"course": face}).told("Armand")]
    assert season.count("RaidReported") == raids


def test_npc_lords_build_treat_and_raid_within_the_rules():
    news = set()
    for month in in_memory(1, 36):
        check(month)
        news |= {type(each.event).__name__ for each in month.chronicle.news}
    assert news >= {"Fortified", "TreatySigned", "Raided"}


@pytest.mark.parametrize(
    ("holding", "message"),
    [
        ({"gold": 1}, "unknown field `gold`"),
        ({"settlements": [{"level": 5}]}, "<= 4"),
        ({"units": [{"troops": "dragons"}]}, "no kind of troops “dragons”"),
        ({"neighbours": [{"name": "Armand"}]}, "his own neighbour"),
    ],
)
def test_a_scenario_says_what_is_wrong_with_a_holding(holding, message):
    with pytest.raises(ScenarioError, match=message):
        Estate(man("Armand", holding=holding))
