import pytest

from arcadia.engine.secrecy import Knowledge
from characters.models import Grievance
from society.models.ladies import Lady, Liaison
from society.orders.courting import Court
from society.rules.abductions import abducted, rescued
from society.rules.courting import suit_target
from tests.playing import Paris, man, order, play
from tests.society.ledger import crowns, status
from turns.rules.weeks import spend_week

COURT, VISIT = order("court", lady="Marie"), order("visit")


def marie(**traits):
    return [{"name": "Marie", "sl": 8, **traits}]


def her(paris):
    return paris.month.world.keyed(Lady)["Marie"]


def causes(paris):
    return [(each.by.key, each.against.key) for each in paris.month.world.all(Grievance) if each.kind == "lady"]


def triangle(bond, **armand):
    paris = Paris(man("Armand", **{"sl": 8, "week1": COURT, **armand}), man("Blaise", mistress="Marie"), lady=marie())
    her(paris).bond = bond
    return paris


@pytest.mark.parametrize(
    ("difference", "needed"), [(9, 2), (3, 2), (2, 3), (0, 3), (-1, 4), (-3, 4), (-4, 5), (-5, 5), (-6, 6)]
)
def test_the_courting_table(difference, needed):
    paris = play(man("Armand", sl=8 + difference, week1=COURT), lady=marie())
    assert (paris.roll("Armand", "courting").needed, crowns(paris, "Armand", "Courting")) == (needed, -24)


def test_seven_levels_down_she_will_not_see_him_and_nothing_is_spent():
    paris = play(man("Armand", sl=1, week1=COURT), lady=marie())
    assert "below social level 2" in paris.report("Armand")
    assert crowns(paris, "Armand", "Courting") == 0


@pytest.mark.parametrize(("gifts", "wealthy", "needed"), [(2, False, 4), (9, False, 2), (2, True, 6)])
def test_gifts_help_unless_she_is_wealthy_and_a_one_always_fails(gifts, wealthy, needed):
    paris = play(man("Armand", sl=2, week1=COURT | {"gifts": gifts}), lady=marie(wealthy=wealthy))
    assert (paris.roll("Armand", "courting").needed, crowns(paris, "Armand", "Courting")) == (needed, -24 * (1 + gifts))


def test_a_duel_won_helps_by_one():
    paris = Paris(man("Armand", sl=2), lady=marie())
    paris.month.diary(paris.man("Armand")).won_duel = True
    assert Court(lady="Marie").preview(paris.month, paris.man("Armand")).chance == pytest.approx(2 / 6)


@pytest.mark.parametrize(("bond", "needed", "floor"), [("mistress", 4, 3), ("engaged", 5, 4), ("wife", 6, 5)])
def test_another_mans_lady_is_harder_however_many_gifts(bond, needed, floor):
    assert triangle(bond).play().roll("Armand", "courting").needed == needed
    assert triangle(bond, week1=COURT | {"gifts": 9}).play().roll("Armand", "courting").needed == floor


@pytest.mark.parametrize(("courting", "discretion", "found_out"), [(6, 6, True), (1, 1, True), (1, 2, False)])
def test_courting_anothers_lady_is_found_out_on_success_or_by_indiscretion(courting, discretion, found_out):
    paris = triangle("mistress").play({"courting": courting, "discretion": discretion})
    assert causes(paris) == [("Blaise", "Armand")] * found_out
    assert ("Armand" in paris.report("Blaise")) == found_out
    assert any(news.week == 1 for news in paris.month.chronicle.news) == found_out


def test_a_stolen_betrothed_is_only_a_mistress():
    paris = triangle("engaged").play({"courting": 6})
    assert (paris["Armand"]["mistress"], paris["Blaise"]["mistress"], her(paris).bond) == ("Marie", "", "mistress")


def test_suitors_court_in_order_of_level_until_one_succeeds():
    paris = Paris(*(man(f"Suitor{level}", sl=level, week1=COURT) for level in (5, 7, 6)), lady=marie())
    month = paris.month
    month.dice.set_dice = {"1/Suitor7/courting/1": 1, "1/Suitor6/courting/1": 6, "1/Suitor5/courting/1": 6}
    month.week, month.doing = 1, {key: Court(lady="Marie") for key in month.living}
    spend_week(month)
    assert [(paris[key]["mistress"], paris[key]["cash"]) for key in month.living] == [
        ("", 976),
        ("Marie", 976),
        ("", 1000),
    ]


def test_winning_a_lady_gives_up_the_last():
    paris = play(man("Armand", mistress="Ninon", week1=COURT), lady=[*marie(), {"name": "Ninon"}], dice={"courting": 6})
    assert [lady.name for lady in paris.month.world.all(Lady) if lady.lover] == ["Marie"]


@pytest.mark.parametrize(
    ("armand", "traits", "gain", "cost"),
    [
        ({"sl": 9}, {}, 1, -24),
        ({"sl": 8}, {"beautiful": True}, 2, -24),
        ({"sl": 5}, {}, 4, -24),
        ({"sl": 1}, {}, 7, -24),
        ({"sl": 5}, {"wealthy": True}, 4, 6),
        ({"sl": 9}, {"wealthy": True}, 1, 0),
        ({"sl": 5, "church": "priest"}, {}, 0, -24),
        ({"sl": 5, "whereabouts": "captive"}, {}, 0, -24),
        ({"sl": 5, "whereabouts": "captive"}, {"wealthy": True}, 0, 0),
    ],
)
def test_what_a_mistress_brings_and_costs(armand, traits, gain, cost):
    paris = play(man("Armand", mistress="Marie", **armand), lady=marie(**traits))
    assert (status(paris, "Armand", "Marie"), crowns(paris, "Armand", "Marie")) == (gain, cost)


def test_she_leaves_if_unpaid():
    paris = play(man("Armand", cash=31, mistress="Marie", week1=VISIT), lady=marie())
    assert (paris["Armand"]["mistress"], paris["Armand"]["cash"], paris["Armand"]["sp"]) == ("", 23, 0)


def test_she_leaves_after_two_months_running_of_neglect():
    paris = Paris(man("Armand", mistress="Marie"), lady=marie())
    months = [{}, {"week1": VISIT}, {"week1": order("bawdyhouse")}, {}]
    assert [paris.play(orders={"Armand": each})["Armand"]["mistress"] for each in months] == ["Marie"] * 3 + [""]


def test_he_may_leave_her():
    paris = play(man("Armand", mistress="Marie", affairs=order("leave_lady")), lady=marie())
    assert (paris["Armand"]["mistress"], crowns(paris, "Armand", "Marie")) == ("", 0)


def test_her_wealth_and_influence_are_known_only_to_her_lovers_past_and_present():
    armand = man("Armand", mistress="Marie", affairs=order("leave_lady"))
    month = play(armand, man("Blaise"), lady=marie(wealthy=True, influential=True)).month
    knowledge = Knowledge(month.world.snapshot(), month.tables)
    seen = [knowledge.world(viewer).keyed(Lady)["Marie"] for viewer in ("Armand", "Blaise", "")]
    assert [(lady.wealthy, lady.influential) for lady in seen] == [(True, True), (False, False), (False, False)]


@pytest.mark.parametrize(("men", "ladies"), [(1, 12), (8, 12), (9, 14), (20, 30)])
def test_paris_keeps_three_unattached_ladies_for_two_men_and_at_least_twelve(men, ladies):
    paris = play(*(man(f"Man{n}") for n in range(men)), rules={"new_ladies": True}, months=2)
    assert len(paris.month.world.all(Lady)) == ladies


def test_a_new_lady_has_each_trait_on_five():
    dice = {"her level": 11, "her beauty": 5, "her influence": 4, "her wealth": 6}
    ladies = play(man("Armand"), rules={"new_ladies": True}, dice=dice).month.world.all(Lady)
    assert {(each.social_level, each.beautiful, each.influential, each.wealthy) for each in ladies} == {
        (11, True, False, True)
    }


def test_a_wife_won_by_another_is_his_in_secret():
    paris = triangle("wife").play({"courting": 6, "discretion": 2})
    assert (paris["Armand"]["mistress"], paris["Armand"]["sp"], paris["Blaise"]["mistress"]) == ("Marie", 0, "Marie")
    assert (causes(paris), [news for news in paris.month.chronicle.news if news.week]) == ([], [])
    knowledge = Knowledge(paris.month.world.snapshot(), paris.month.tables)
    assert [len(knowledge.world(viewer).all(Liaison)) for viewer in ("Armand", "Blaise")] == [1, 0]


def test_each_week_with_anothers_wife_risks_an_indiscretion():
    paris = triangle("wife", week2=VISIT).play({"courting": 6, "discretion": [2, 1]})
    assert causes(paris) == [("Blaise", "Armand")]


def test_a_widow_is_free_and_her_liaison_over():
    paris = triangle("wife").play({"courting": 6, "discretion": 2})
    paris.play(orders={"Armand": {}, "Blaise": {"affairs": order("retire")}})
    assert (her(paris).lover, her(paris).bond, paris["Armand"]["mistress"]) == (None, "mistress", "")


def abduction(roll=12, bond="mistress", wealthy=True):
    men = man("Armand", mistress="Marie", week1=VISIT), man("Blaise", sl=2)
    paris = Paris(*men, lady=marie(wealthy=wealthy), rules={"abductions": True})
    her(paris).bond = bond
    return paris.play({"an abduction": roll})


@pytest.mark.parametrize(
    ("case", "taken"), [({}, True), ({"roll": 11}, False), ({"bond": "wife"}, False), ({"wealthy": False}, False)]
)
def test_on_a_twelve_a_wealthy_unmarried_lady_is_carried_off(case, taken):
    assert bool(her(abduction(**case)).abductor) == taken


def test_unrescued_for_three_months_she_leaves_play():
    paris = abduction()
    assert [len(abducted(paris.play({"an abduction": 2}).month)) for _ in range(2)] == [1, 1]
    assert status(paris, "Armand", "Marie") == 0
    assert paris.play({"an abduction": 2}).month.world.all(Lady) == []


def test_a_rescuer_gains_five_and_courts_her_at_minus_two_for_a_year():
    paris = abduction()
    blaise, before = paris.man("Blaise"), paris["Blaise"]["sp"]
    rescued(paris.month, her(paris), [blaise])
    assert blaise.status == before + 5
    modifiers = []
    for months in (11, 1):
        paris.month.date += months
        modifiers.append(dict(suit_target(paris.month, blaise, her(paris)).modifiers)["you rescued her"])
    assert modifiers == [-2, 0]
