import pytest

from tests.playing import Paris, man, order, play

COMPANY = order("bawdyhouse")


@pytest.mark.parametrize(
    ("support", "per_level", "status"),
    [("none", 2, 0), ("concon", 3, 1), ("concon2", 5, 2), ("concon3", 9, 3), ("concon4", 14, 4)],
)
def test_each_way_of_living(support, per_level, status):
    facts = play(man("Armand", sl=5, support=support, week1=COMPANY))["Armand"]
    assert (facts["cash"], facts["sp"]) == (1000 - 5 - 5 * per_level, status)


def test_he_lives_as_well_as_he_can_afford():
    facts = play(man("Armand", cash=4 + 35, support="concon4", week1=COMPANY))["Armand"]
    assert (facts["cash"], facts["sp"]) == (35 - 20, 2)


def test_destitution_costs_a_level_on_top_of_the_months_own():
    facts = play(man("Armand", sl=5, cash=9))["Armand"]
    assert (facts["cash"], facts["sl"]) == (0, 3)


@pytest.mark.parametrize(
    ("level", "club", "status", "ends_at"),
    [(2, "frog-and-peach", 3, 2), (1, "frog-and-peach", 6, 2), (5, "frog-and-peach", 5, 5), (9, "red-phillips", 2, 8)],
    ids=["held anyway", "gains a level", "holds it", "cannot be held"],
)
def test_support_as_needed(level, club, status, ends_at):
    facts = play(man("Armand", sl=level, club=club, support="as-needed", week1=COMPANY))["Armand"]
    assert (facts["sp"], facts["sl"]) == (status, ends_at)


def test_each_month_running_without_company_costs_two_more():
    paris = Paris(man("Armand"))
    assert [paris.play()["Armand"]["sp"] for _ in range(3)] == [-2, -4, -6]
    assert paris.play(orders={"Armand": {"week1": COMPANY}}).play(orders={"Armand": {}})["Armand"]["sp"] == -2


def test_the_ill_need_no_company():
    assert play(man("Armand", ill=True), dice={"recovery": 2})["Armand"]["sp"] == 0


def test_nobody_falls_below_level_one():
    assert play(man("Armand", sl=1))["Armand"]["sl"] == 1


def test_a_man_away_pays_no_support_and_cannot_fall():
    facts = play(man("Armand", whereabouts="front", regiment="27M", club="red-phillips"))["Armand"]
    assert (facts["cash"], facts["sp"], facts["sl"]) == (1000 + 2, 0, 4)


@pytest.mark.parametrize(
    ("kind", "level", "price", "upkeep", "status"),
    [
        ("house", 4, 400, 10, 1),
        ("fine-house", 6, 600, 20, 2),
        ("small-mansion", 8, 1000, 30, 3),
        ("large-mansion", 10, 2000, 40, 4),
        ("chateau", 12, 5000, 60, 6),
    ],
)
def test_each_residence(kind, level, price, upkeep, status):
    buy = order("buy_property", kind=kind)
    paris = play(man("Armand", sl=level, cash=9000, affairs=buy), man("Blaise", sl=level - 1, cash=9000, affairs=buy))
    assert (paris["Armand"]["cash"], paris["Armand"]["sp"]) == (9000 - price - upkeep - 2 * level, status - 2)
    assert f"needs social level {level}" in paris.report("Blaise")


def test_three_months_of_unpaid_upkeep_force_a_sale():
    paris = Paris(man("Armand", sl=1, cash=9, property="house"))
    assert (paris.play()["Armand"]["sp"], paris.play().man("Armand").residence) == (-2, "house")
    assert (paris.play().man("Armand").residence, paris["Armand"]["cash"]) == ("", 9 - 6 + 200)
