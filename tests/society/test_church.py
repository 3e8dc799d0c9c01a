import pytest

from characters.models import Debt, Posting
from characters.rules.records import disgrace, send_away
from society.models.ladies import Lady
from society.rules.clergy import churchmen, clerics
from tests.playing import Paris, man, order, play

SEEK = order("seek_preferment")
ALL_LEAVE, ALL_STAY = {"keeping his place": 1}, {"keeping his place": 2}


@pytest.mark.parametrize(
    ("position", "status", "pay", "favour", "weeks", "places", "sermon", "collection"),
    [
        ("priest", 4, 7, "1", 2, 1, 1, 5),
        ("curate", 5, 14, "2", 1, 8, 2, 5),
        ("pastor", 6, 22, "3", 0, 4, 3, 5),
        ("bishop", 8, 50, "5", 0, 2, 4, 10),
        ("archbishop", 10, 60, "6", 0, 1, 5, 10),
        ("cardinal", 12, 100, "8", 0, 1, 6, 10),
    ],
)
def test_what_each_position_brings_and_owes(position, status, pay, favour, weeks, places, sermon, collection):
    paris = play(man("A", church=position), man("B"), month="1626-03")
    assert (paris["A"]["sp"], paris["A"]["cash"], paris["A"]["favours"]) == (status, 1000 + pay - 8, favour)
    assert paris.told("A").count("KeptOffices") == weeks
    assert len(churchmen(paris.month, position) + clerics(paris.month, position)) == places
    preacher = man("A", church=position, week1=order("sermon", subject="B"))
    paris = play(preacher, man("B"), dice={"collection": 4})
    assert (paris["B"]["sp"], paris["A"]["cash"]) == (-sermon - 2, 1000 + pay - 8 + 4 * collection)


def test_who_may_take_orders():
    paris = Paris(man("Low", sl=2), man("Soldier", regiment="RM"), man("A", sl=3, affairs=order("take_orders")))
    assert paris.refusal("Low", "take_orders") == "A priest needs social level 3."
    assert "resign" in paris.refusal("Soldier", "take_orders")
    assert (paris.play()["A"]["church"], paris["A"]["sp"]) == ("priest", 4)


def test_a_husband_cannot_take_orders():
    paris = Paris(man("A", mistress="Marie"), lady=[{"name": "Marie"}])

    paris.month.world.keyed(Lady)["Marie"].bond = "wife"
    assert "married" in paris.refusal("A", "take_orders")


@pytest.mark.parametrize(("title", "office"), [("", ""), ("baron", "chancellor")])
def test_leaving_costs_a_level_and_an_office_held_as_a_churchman(title, office):
    paris = play(man("A", sl=12, church="bishop", title=title, office="chancellor", affairs=order("leave_church")))
    assert (paris["A"]["church"], paris["A"]["office"]) == ("", office)
    assert "fallen to social level 11" in paris.report("A")


def test_a_month_short_forfeits_its_status_and_next_months_pay():
    paris = play(man("A", sl=1, church="priest", shirk=True, week1=order("church_duty")))
    assert (paris["A"]["sp"], paris["A"]["cash"]) == (0, 1005)
    paris.play(orders={"A": {}})
    assert (paris["A"]["sp"], paris["A"]["cash"]) == (4, 1003)
    assert paris.play()["A"]["cash"] == 1008


def test_a_sermon_counts_as_duty_once_a_month_and_never_on_himself():
    sermon = order("sermon", subject="B", praise=True)
    paris = Paris(man("A", church="curate", shirk=True, week1=sermon, week2=sermon), man("B"))
    assert paris.refusal("A", "sermon", subject="A") == "You cannot preach on yourself."
    assert (paris.play()["A"]["sp"], paris["B"]["sp"]) == (5, 2 - 2)


@pytest.mark.parametrize(
    ("held", "sought", "level", "needed"),
    [
        ("priest", "curate", 5, 5),
        ("curate", "pastor", 7, 5),
        ("pastor", "bishop", 10, 6),
        ("bishop", "archbishop", 12, 5),
        ("bishop", "cardinal", 14, 6),
        ("archbishop", "cardinal", 14, 5),
    ],
)
def test_preferment(held, sought, level, needed):
    def after(sl, die):
        return play(man("A", sl=sl, church=held, affairs=SEEK), month="1626-03", dice=ALL_LEAVE | {"preferment": die})

    assert after(level, needed)["A"]["church"] == sought
    assert after(level - 1, 6)["A"]["church"] != sought
    assert after(level, needed - 1)["A"]["church"] != sought
    assert after(level + 3, [1, needed - 1] if sought == "archbishop" else needed - 1)["A"]["church"] == sought


def test_preferment_needs_a_vacancy_and_a_seasons_first_month():
    priest = man("A", sl=5, church="priest", affairs=SEEK)
    assert Paris(priest).refusal("A", "seek_preferment") == "Preferment is next granted in March 1626."
    assert "NoVacancy" in play(priest, month="1626-03", dice=ALL_STAY | {"preferment": 6}).told("A")


def test_one_promotion_makes_room_for_the_next_but_nobody_takes_two_steps():
    men = man("A", sl=14, church="archbishop", affairs=SEEK), man("B", sl=13, church="bishop", affairs=SEEK)
    paris = play(*men, month="1626-03", dice=ALL_STAY | {"cardinal/keeping his place": 1, "preferment": 6})
    assert (paris["A"]["church"], paris["B"]["church"]) == ("cardinal", "archbishop")


def test_the_senior_bishop_chooses_curates_and_a_chaplain_so_chosen_gives_up_his_regiment():
    paris = play(
        man("Senior", sl=11, church="bishop", answers={"application:A:curate": "accept"}),
        man("Junior", sl=10, church="bishop", policy={"application": "refuse"}),
        man("A", sl=5, church="priest", office="regimental-chaplain", affairs=SEEK),
        month="1626-03",
        dice=ALL_LEAVE | {"preferment": 1},
    )
    assert (paris["A"]["church"], paris["A"]["office"]) == ("curate", "")


def test_influence_moves_preferment():
    pull = order("influence", decision={"who": "A", "what": "preferment"}, favours=[6])
    paris = play(man("A", sl=5, church="priest", favours=[6], affairs=[SEEK, pull]), month="1626-03", dice=ALL_LEAVE)
    assert paris.roll("A", "preferment").needed == 3


def mission(location="near-east", **dice):
    paris = Paris(man("A", church="priest", affairs=order("mission", location=location)))
    paris.play().play(orders={"A": {}})
    assert paris["A"]["whereabouts"] == "abroad"
    return paris.play({purpose.replace("_", " "): die for purpose, die in dice.items()} | {"the loot’s worth": 99})


@pytest.mark.parametrize(
    ("location", "death", "loot", "dice"),
    [
        ("near-east", 11, 9, 1),
        ("north-africa", 11, 9, 1),
        ("persia", 10, 8, 2),
        ("africa", 9, 7, 2),
        ("indies", 9, 7, 3),
        ("new-world", 10, 8, 3),
    ],
)
def test_missionaries(location, death, loot, dice):
    assert mission(location, death_on_a_mission=death + 1)["A"]["whereabouts"] == "dead"
    ill = mission(location, death_on_a_mission=death, loot=loot - 1)["A"]
    assert (ill["whereabouts"], ill["ill"], ill["cash"]) == ("paris", True, 1000 + 3 * 7)
    rich = mission(location, death_on_a_mission=death - 1, loot=loot)["A"]
    assert (rich["ill"], rich["sp"], rich["cash"]) == (False, 4 + 3, 1000 + 3 * 7 + 600 * dice)


def months_away(paris):
    for months in range(1, 10):
        if paris.play({"death on a mission": 2})["A"]["whereabouts"] == "paris":
            return months
    return None


def test_a_disgraced_clergyman_loses_his_office_and_atones_where_his_policy_asks():
    paris = Paris(man("A", church="bishop", office="royal-confessor", policy={"mission_field": "persia"}))
    disgrace(paris.month, paris.man("A"), "drink", Posting.Cause.DRINK)
    assert paris.play()["A"]["whereabouts"] == "paris"
    assert months_away(paris) == 3
    assert (paris["A"]["office"], "Persia" in paris.report("A"), paris.month.world.all(Posting)) == ("", True, [])


@pytest.mark.parametrize(("sentence", "away"), [(3, 3), (6, 3), (12, 6)])
def test_a_sentence_is_served_in_missions(sentence, away):
    paris = Paris(man("A", church="priest"))
    send_away(paris.month, paris.man("A"), Posting.Cause.SENTENCE, sentence)
    assert months_away(paris.play()) == away


def test_a_mission_cancels_the_debt_that_disgraced_him():
    paris = Paris(man("A", church="priest", cash=0))
    paris.month.world.add(Debt(borrower=paris.man("A"), amount=4000, due=paris.date), "debt")
    assert months_away(paris.play()) == 3
    assert paris["A"]["debt"] == 0
