import pytest

from characters.models import Grievance, Posting
from society.models.influence import Favour
from society.models.ladies import Lady
from tests.playing import Paris, man, order
from tests.society.ledger import crowns, status

NIGHT_OUT = order("club", carouse=True, with_lady=True)


def tavern(*others, drunkenness=True, **armand):
    armand = {"sl": 5, "club": "red-phillips", "mistress": "Marie", "week1": NIGHT_OUT, **armand}
    return Paris(
        man("Armand", **armand), *others, lady=[{"name": "Marie", "sl": 7}], rules={"drunkenness": drunkenness}
    )


def dice(his=None, hers=None):
    return {
        "getting drunk": [11 if his else 10, 2],
        "her getting drunk": [12 if hers else 11, 2],
        "drunkenness": his,
        "her drunkenness": hers,
        "the reckoning": 3,
        "the fall": 9,
        "the shame of not paying": 4,
    }


def effect(paris):
    reasons = ("cups", "admirer", "brawling", "reckoning unpaid")
    return crowns(paris, "Armand", *reasons), status(paris, "Armand", *reasons)


@pytest.mark.parametrize(
    ("roll", "result"),
    [(None, (0, 0)), (3, (0, 3)), (4, (-15, 2)), (5, (15, 2)), (6, (0, 1)), (7, (-5, 0)), (9, (-15, -2))],
)
def test_what_his_drink_costs_and_brings(roll, result):
    assert effect(tavern().play(dice(his=roll))) == result


@pytest.mark.parametrize(
    ("roll", "result"),
    [(4, (7, 0)), (5, (-15, 2)), (6, (0, 1)), (7, (-7, 0)), (9, (0, -1)), (10, (0, -2)), (11, (0, -3))],
)
def test_what_her_drink_costs_and_brings(roll, result):
    assert effect(tavern().play(dice(hers=roll))) == result


def test_the_switch_keeps_everyone_sober():
    assert effect(tavern(drunkenness=False).play(dice(3, 6))) == (0, 0)


@pytest.mark.parametrize(("rolls", "level"), [({"his": 2}, 6), ({"hers": 3}, 5)])
def test_drink_may_win_a_favour(rolls, level):
    assert [favour.level for favour in tavern().play(dice(**rolls)).month.world.all(Favour)] == [level]


@pytest.mark.parametrize(("endurance", "lost"), [(100, 9), (4, 3)])
def test_a_fall_wounds_but_cannot_kill(endurance, lost):
    assert f"lost {lost} endurance" in tavern(end=endurance).play(dice(his=8)).report("Armand")


def test_an_insult_is_cause_from_next_month_for_a_man_who_was_there():
    paris = tavern(man("Blaise", club="red-phillips", week1=order("club")), man("Cyrano")).play(dice(his=10))
    causes = [(each.by.key, each.against.key, each.since) for each in paris.month.world.all(Grievance)]
    assert causes == [("Blaise", "Armand", paris.month.date + 1)]


def test_an_insult_with_nobody_there_gives_no_cause():
    assert tavern(man("Cyrano")).play(dice(his=10)).month.world.all(Grievance) == []


@pytest.mark.parametrize(("level", "fine", "second_week"), [(12, 0, 0), (13, -130, -13)])
def test_a_brawler_loses_a_week_or_above_level_twelve_is_fined(level, fine, second_week):
    paris = tavern(sl=level, week2=order("bawdyhouse")).play(dice(his=11))
    assert (effect(paris)[0], crowns(paris, "Armand", "Company")) == (fine, second_week)


def test_a_brawl_in_the_last_week_costs_the_first_of_the_next_month():
    paris = tavern(week1=order("visit"), week4=NIGHT_OUT).play(dice(his=11))
    told = [paris.play(dice()).told("Armand") for _ in range(2)]
    assert [("CooledOff" in each, "Visited" in each) for each in told] == [(True, False), (False, True)]


def test_he_may_disgrace_himself_until_mentioned():
    assert [each.cause for each in tavern().play(dice(his=12)).month.world.all(Posting)] == ["drink"]


@pytest.mark.parametrize(("rolls", "keeps_her"), [({"his": 4}, True), ({"hers": 5}, False)])
def test_a_cost_that_he_cannot_meet_loses_a_die_of_status_and_if_hers_the_lady(rolls, keeps_her):
    paris = tavern(cash=20).play(dice(**rolls))
    assert (effect(paris), "SheWalkedOut" not in paris.told("Armand")) == ((0, -4), keeps_her)


@pytest.mark.parametrize(
    ("armand", "engaged"), [({}, True), ({"policy": {"proposal": "refuse"}}, False), ({"church": "priest"}, False)]
)
def test_she_proposes_and_leaves_if_refused(armand, engaged):
    marie = tavern(**armand).play(dice(hers=2)).month.world.keyed(Lady)["Marie"]
    assert (marie.engaged, bool(marie.lover)) == (engaged, engaged)


def test_mortified_she_stays_in_for_the_month():
    assert crowns(tavern(week2=NIGHT_OUT).play(dice(hers=8)), "Armand", "Carousing") == -12 - 5


@pytest.mark.parametrize(("bond", "mistress"), [("mistress", ""), ("wife", "Marie")])
def test_she_ends_it_unless_she_is_his_wife(bond, mistress):
    paris = tavern()
    paris.month.world.keyed(Lady)["Marie"].bond = bond
    assert paris.play(dice(hers=12))["Armand"]["mistress"] == mistress
