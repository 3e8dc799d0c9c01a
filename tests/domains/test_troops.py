import pytest

from domains.models import Unit
from domains.rules import troops
from domains.rules.traits import Pool
from tests.domains.estates import Estate, lord
from tests.playing import man, order

UNIT, LEVY = "Armand-unit-1", "Armand-1"


def garrisoned(*others, **given):
    return Estate(lord(units=["watch"], **given), *others)


@pytest.mark.parametrize(
    ("kind", "extras", "for_five", "value", "support"),
    [
        ("mercenaries", [], 3000, 8, 1),
        ("archers", [], 1500, 4, 1),
        ("militia-watch", [], 2500, 3, 1),
        ("watch", [], 3000, 4, 1),
        ("archers", ["cavalry"], 4000, 6, 2),
        ("watch", ["knights", "animals"], 8000, 8, 3),
        ("mercenaries", ["cavalry", "knights", "animals"], 10000, 14, 4),
    ],
)
def test_the_price_value_and_support_of_troops(kind, extras, for_five, value, support):
    estate = Estate().give(marshal=order("hire", troops=kind, **dict.fromkeys(extras, True)))
    assert estate.spent == for_five * 12 // 5
    assert (troops.value_per_file(estate.month, estate.unit), estate.unit.experience) == (value, 2)
    assert estate["Armand"]["holding.support_used"] == support


def test_hiring_is_the_years_improvement():
    estate = Estate().give(marshal=order("hire", troops="archers"))
    assert "once a year" in estate.give(marshal=order("hire", troops="archers")).refused
    assert "once a year" in estate.give(ruler=order("improve", kind="defences")).refused


@pytest.mark.parametrize(
    ("unit", "prices", "limit"), [(UNIT, [1500, 2000], "Veteran"), (LEVY, [1000, 1500], "Regular")]
)
def test_training_costs_500_times_the_next_level_and_has_a_limit(unit, prices, limit):
    estate, drill = garrisoned(), {"dice": {"Training": 4}, "marshal": order("train", unit=unit)}
    assert [estate.give(**drill).spent for _ in prices] == prices
    assert f"beyond {limit}" in estate.give(**drill).refused


def test_failed_training_is_paid_for():
    estate = garrisoned().give({"Training": 3}, marshal=order("train", unit=UNIT))
    assert (estate.spent, estate.unit.experience) == (1500, 2)


def test_a_unit_can_be_outfitted_twice():
    estate = garrisoned()
    assert [estate.give(marshal=order("outfit", unit=UNIT)).spent for _ in range(3)] == [1000, 1000, 0]
    assert troops.attack_pool(estate.month, estate.unit) == Pool(ability=0, proficiency=2)


def test_a_hired_captains_card_gives_his_leadership():
    estate = garrisoned().give({"the captain’s card": 54}, marshal=order("appoint_captain", unit=UNIT))
    assert (estate.spent, troops.attack_pool(estate.month, estate.unit)) == (500, Pool(ability=3, proficiency=2))


def test_a_gentleman_leads_with_half_his_ability_while_he_is_in_paris():
    estate = garrisoned(ma=5).give(marshal=order("appoint_captain", unit=UNIT, captain="Armand"))
    assert estate.unit.led_at == 3
    estate.man("Armand").whereabouts = "front"
    assert estate.unit.led_at == 0


@pytest.mark.parametrize(("answer", "fee", "leadership"), [("accept", -500, 2), ("refuse", 0, 0)])
def test_a_friend_must_agree_to_serve(answer, fee, leadership):
    estate = garrisoned(man("Bertrand", policy={"captaincy": answer}))
    estate.give(marshal=order("appoint_captain", unit=UNIT, captain="Bertrand"))
    assert (estate.holding().treasury - 1_000_450, estate.unit.led_at) == (fee, leadership)


def test_only_his_own_men_at_arms_can_be_disbanded():
    estate = garrisoned().garrison("Valmont", "watch")
    assert "no such unit" in estate.give(marshal=order("disband", unit="Valmont-unit-1")).refused
    assert "stood down" in estate.give(marshal=order("disband", unit=LEVY)).refused
    assert estate.give(marshal=order("disband", unit=UNIT)).rows(Unit) == []


def test_units_recover_two_wounds_a_month():
    estate = garrisoned()
    estate.unit.wounds = 3
    assert [estate.wait(1).unit.wounds for _ in range(2)] == [1, 0]


@pytest.mark.parametrize(
    ("attributes", "units", "pool", "token"),
    [
        ([3, 3, 3, 3], 1, Pool(1, 0), 1),
        ([6, 6, 6, 5], 1, Pool(1, 0), 1),
        ([6] * 4, 2, Pool(0, 1), 1.5),
        ([9] * 4, 3, Pool(1, 1), 2),
    ],
)
def test_a_levy_has_a_unit_for_each_twelve_in_its_attributes(attributes, units, pool, token):
    estate = Estate(lord(levels=[{"level": 1, "attributes": attributes}]))
    month, levy = estate.month, estate.village
    assert estate["Armand"]["holding.levy_units"] == units
    assert troops.full_strength(month, levy) == 12 * units
    assert (troops.attack_pool(month, levy), troops.token_size(month, levy)) == (pool, token)


def test_a_settlement_too_small_for_a_unit_raises_no_levy():
    estate = Estate(lord(levels=[{"level": 1, "attributes": [3, 3, 3, 2]}])).give(affairs=[order("raise_levy")])
    assert "no levy" in estate.refused
