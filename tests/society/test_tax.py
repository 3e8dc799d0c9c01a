import pytest

from characters.models import Charge
from tests.playing import man, order, play
from tests.society.dock import VERDICT, crowns, months_in_gaol

EVADE = {"affairs": order("evade_tax")}


def september(**given):
    return play(man("Armand", **{"sl": 4, "title": "count", **given}), month="1625-09")


@pytest.mark.parametrize(
    ("standing", "tax"),
    [
        ({"title": "chevalier"}, 0),
        ({"title": "duke"}, 1000),
        ({"title": "", "church": "bishop"}, 500),
        ({"church": "priest"}, 320),
    ],
)
def test_tax_is_ten_times_pension_and_church_pay(standing, tax):
    assert crowns(september(**standing), "Armand", "Tax") == -tax


def test_no_tax_is_due_in_another_month():
    assert crowns(september().play(), "Armand", "Tax") == 0


@pytest.mark.parametrize("how", [EVADE, {"evade_tax": True}, {"policy": {"evade_tax": True}}, {"cash": 200}])
def test_one_who_evades_or_cannot_pay_is_charged(how):
    paris = september(**how)
    assert crowns(paris, "Armand", "Tax") == 0
    assert [charge.offence for charge in paris.month.world.all(Charge)] == ["tax-evasion"]


def test_he_pays_if_the_orders_condition_fails():
    paris = september(affairs=order("evade_tax", when={"cash_at_least": 9000}))
    assert (crowns(paris, "Armand", "Tax"), paris.month.world.all(Charge)) == (-250, [])


@pytest.mark.parametrize(("cash", "guilty_on"), [(100, 10), (500, 9), (2000, 8), (6000, 7), (12000, 6)])
def test_an_evader_is_tried_on_his_wealth(cash, guilty_on):
    assert september(cash=cash, **EVADE).play().roll("Armand", VERDICT).needed == guilty_on


@pytest.mark.parametrize(("roll", "seized", "gaol"), [(12, 250, 1), (2, 0, 0)])
def test_only_a_convicted_evader_pays(roll, seized, gaol):
    paris = september(**EVADE).play({VERDICT: roll})
    assert (-crowns(paris, "Armand", "Tax"), months_in_gaol(paris)) == (seized, gaol)
