import pytest

from characters.rules.health import injure
from tests.playing import Paris, man, order, play

ILLNESS = {"illness": True}


def test_wounds_heal_by_rest_the_monastery_and_the_month():
    facts = play(man("Armand", con=8, end=10, week1=order("monastery")))["Armand"]
    assert (facts["end"], facts["cash"]) == (10 + 10 + 3 * 5 + 3 * 8, 1000 - 4 - 8)


def test_endurance_never_passes_strength_times_constitution():
    assert play(man("Armand", end=99))["Armand"]["end"] == 100


@pytest.mark.parametrize(("week", "roll", "ill"), [("rest", 11, False), ("rest", 12, True), ("bawdyhouse", 11, True)])
def test_falling_ill(week, roll, ill):
    assert play(man("Armand", week1=order(week)), rules=ILLNESS, dice={"falling ill": roll})["Armand"]["ill"] is ill


@pytest.mark.parametrize(("week", "roll", "ill"), [("rest", 4, False), ("rest", 3, True), ("monastery", 3, False)])
def test_recovering(week, roll, ill):
    facts = play(man("Armand", ill=True, end=10, week1=order(week)), dice={"recovery": roll})["Armand"]
    assert (facts["ill"], facts["end"]) == (ill, 10)


@pytest.mark.parametrize(("week", "targets"), [("rest", [4, 3, 2]), ("monastery", [3, 2])])
def test_each_failed_roll_eases_the_next_until_none_is_needed(week, targets):
    paris = Paris(man("Armand", ill=True, week1=order(week)))
    assert [paris.play({"recovery": 1}).roll("Armand", "recovery").needed for _ in targets] == targets
    assert (paris.play({"recovery": 1})["Armand"]["ill"], paris["Armand"]["con"]) == (False, 10 - len(targets))


def test_a_new_illness_starts_afresh():
    paris = Paris(man("Armand", ill=True), rules=ILLNESS).play({"recovery": 2}).play({"recovery": 3})
    assert paris.play({"falling ill": 12}).play().roll("Armand", "recovery").needed == 4


@pytest.mark.parametrize("week", ["write_play", "research", "visit"])
def test_what_he_can_do_from_his_bed(week):
    paris = play(man("Armand", ill=True, mistress="Marie", week1=order(week)), lady=[{"name": "Marie"}])
    assert paris.month.carried_out[week] == 1


def test_a_lady_never_leaves_an_ill_man_for_neglect():
    paris = play(man("Armand", ill=True, mistress="Marie"), lady=[{"name": "Marie"}], dice={"recovery": 1}, months=4)
    assert paris["Armand"]["mistress"] == "Marie"


def test_the_ill_cannot_go_out():
    assert "too ill" in play(man("Armand", ill=True, week1=order("bawdyhouse"))).report("Armand")


def test_illness_wastes_him_and_kills_below_constitution_three():
    paris = Paris(man("Armand", ill=True, con=4)).play({"recovery": 1})
    assert (paris["Armand"]["con"], paris["Armand"]["end"]) == (3, 30)
    assert paris.play({"recovery": 1})["Armand"]["whereabouts"] == "dead"


def test_injury_takes_nothing_below_three():
    paris = Paris(man("Armand", str=5, exp=4))
    injure(paris.month, paris.man("Armand"), strength=3, expertise=2, constitution=1)
    assert [paris["Armand"][fact] for fact in ("str", "exp.foil", "con", "end")] == [3, 3, 9, 27]


def test_his_heir_has_half_of_what_his_debts_leave_and_his_lady_is_freed():
    affairs = [order("borrow", amount=100), order("will", heir="Blaise")]
    dying = man("Armand", ill=True, con=3, affairs=affairs, mistress="Marie")
    paris = play(dying, man("Blaise"), lady=[{"name": "Marie", "sl": 4}], dice={"recovery": 1})
    assert paris["Blaise"]["cash"] == 992 + (1100 - 8 - 12 - 110) // 2
    assert (paris["Armand"]["mistress"], "Died" in paris.news()) == ("", True)


def test_a_retired_man_leaves_play():
    paris = play(man("Armand", affairs=order("retire"), week1=order("bawdyhouse")))
    assert (paris.man("Armand").left_in, paris["Armand"]["cash"]) == (paris.month.date, 1000)
