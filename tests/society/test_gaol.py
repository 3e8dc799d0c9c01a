import pytest

from society.models.gaol import Fine
from tests.playing import man, order, play
from tests.society.dock import CONVICTED, charged, crowns

QUIET_FRONT = {"death": 2}


def fined(*others, **given):
    return charged("bribery", man("Armand", sl=5, cash=100, **given), *others).play(CONVICTED | {"fine": 1})


@pytest.mark.parametrize(("policy", "where"), [({}, "gaol"), ({"unpaid_fine": "frontier"}, "front")])
def test_an_unpaid_fine_is_three_months_where_he_chooses(policy, where):
    paris = fined(policy=policy)
    seen = [paris.play(QUIET_FRONT | {"plunder": 2})["Armand"]["whereabouts"] for _ in range(3)]
    assert seen == [where, where, "paris"]
    assert paris.month.world.all(Fine) == []


@pytest.mark.parametrize("choice", ["gaol", "frontier"])
def test_paying_the_fine_frees_him(choice):
    paris = fined(man("Blaise"), policy={"unpaid_fine": choice})
    paris.play(QUIET_FRONT, orders={"Blaise": {"affairs": order("give", to="Armand", amount=200)}})
    assert (crowns(paris, "Armand", "Fine"), paris["Armand"]["whereabouts"]) == (-200, "paris")


@pytest.mark.parametrize(("duelling", "end"), [("arcadia", 40 + 3 * 10), ("variant", 40)])
def test_in_gaol_he_has_no_pay_no_status_and_no_weekly_healing(duelling, end):
    facts = play(man("Armand", regiment="PM", whereabouts="gaol", end=40), rules={"duelling": duelling})["Armand"]
    assert [facts[key] for key in ("cash", "sp", "end", "rank", "whereabouts")] == [1000, 0, end, "private", "gaol"]
