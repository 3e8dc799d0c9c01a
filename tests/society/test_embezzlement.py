import pytest

from characters.models import Charge
from characters.rules.records import barred
from society.rules.embezzlement import army_penalty, close_the_books
from society.rules.theatre import Takings
from tests.playing import Paris, man, order
from tests.society.dock import MERCY, VERDICT, crowns, levels_lost_in_court

QUARTERMASTER, LOTTERY, THEATRE = "quartermaster-general", "director-of-the-lottery", "director-of-the-theatre-royal"
GOVERNORS = {100: 12, 1000: 11, 2000: 9, 5000: 7, 10000: 5}
TABLE = {
    QUARTERMASTER: {1000: 11, 2000: 9, 5000: 7, 10000: 5},
    "provincial-governor": GOVERNORS,
    "city-governor": GOVERNORS,
    "chancellor": {1000: 12, 2000: 10, 5000: 9, 10000: 7},
    LOTTERY: {100: 12, 1000: 11, 2000: 9},
}


def embezzling(office, amount, roll, **given):
    rank = "brigadier-general" if office == QUARTERMASTER else ""
    thief = man("Armand", sl=10, office=office, rank=rank, affairs=order("embezzle", amount=amount), **given)
    return Paris(thief, month="1626-02").play({"discovery": roll})


def taken(paris):
    return crowns(paris, "Armand", "Embezzled")


def charges(paris):
    return [(each.offence, each.martial, each.guilty) for each in paris.month.world.all(Charge)]


@pytest.mark.parametrize(("office", "amount"), [(office, amount) for office, sums in TABLE.items() for amount in sums])
def test_below_the_figure_nobody_knows(office, amount):
    paris = embezzling(office, amount, TABLE[office][amount] - 1)
    assert paris.roll("Armand", "discovery").needed == TABLE[office][amount]
    assert (taken(paris), paris["Armand"]["office"]) == (amount, office)
    assert [news for news in paris.month.chronicle.news if news.event.topic == "embezzlement"] == []


@pytest.mark.parametrize(
    ("office", "amount"), [(QUARTERMASTER, 100), ("chancellor", 100), (LOTTERY, 5000), (LOTTERY, 150)]
)
def test_only_a_sum_in_the_table_can_be_taken(office, amount):
    assert "The sums that your office can hide" in embezzling(office, amount, 2).report("Armand")


@pytest.mark.parametrize("office", [QUARTERMASTER, "chancellor", LOTTERY])
def test_the_exact_roll_is_dismissal(office):
    paris = embezzling(office, 2000, TABLE[office][2000])
    assert (taken(paris), paris["Armand"]["office"], charges(paris)) == (2000, "", [])


@pytest.mark.parametrize(("office", "martial"), [(QUARTERMASTER, True), ("chancellor", False), (LOTTERY, False)])
def test_a_higher_roll_is_a_charge(office, martial):
    assert charges(embezzling(office, 2000, 12)) == [("embezzlement", martial, True)]


@pytest.mark.parametrize(("verdict", "mercy", "whereabouts"), [(6, 2, "paris"), (7, 6, "dead"), (7, 7, "paris")])
def test_the_trial_is_for_his_life_and_costs_the_office_anyway(verdict, mercy, whereabouts):
    facts = embezzling("chancellor", 2000, 12).play({VERDICT: verdict, MERCY: mercy})["Armand"]
    assert (facts["whereabouts"], facts["office"]) == (whereabouts, "")


@pytest.mark.parametrize(
    "office", ["provincial-governor", "city-governor", "provincial-military-governor", "city-military-governor"]
)
@pytest.mark.parametrize(("roll", "rising"), [(9, False), (10, True)])
def test_unrest_ruins_a_governor(office, roll, rising):
    paris = embezzling(office, 2000, roll)
    lost = [line.status for entry in paris.entries("Armand") for line in entry.lines if line.reason == "Unrest"]
    fell = any(entry.kind == "Fell" and entry.stage == "Affairs" for entry in paris.entries("Armand"))
    assert (taken(paris), paris["Armand"]["office"], lost) == (0, "", [-5])
    assert ("Rising" in paris.news(), fell) == (rising, rising)
    assert barred(paris.month, paris.man("Armand"), "provincial-governor", "government")


def test_once_a_season():
    paris = embezzling(LOTTERY, 100, 2)
    assert [taken(paris.play({"discovery": 2})) for _ in range(4)] == [100, 0, 0, 100]


@pytest.mark.parametrize(("amount", "penalty"), [(1000, 0), (2000, 1), (5000, 1), (10000, 2)])
def test_a_quartermaster_robs_his_army_once_a_campaign(amount, penalty):
    paris = embezzling(QUARTERMASTER, amount, 2).play({"discovery": 2})
    assert (taken(paris), army_penalty(paris.month, "1st-army"), army_penalty(paris.month, "2nd-army")) == (
        0,
        penalty,
        0,
    )
    assert "until September 1626" in paris.report("Armand")


def skimming(roll):
    paris = embezzling(THEATRE, 0, 2, property="house")
    assert "NothingToTake" in paris.told("Armand")
    paris.month.state(Takings).append(301)
    paris.month.dice.set_dice["discovery"] = roll
    close_the_books(paris.month)
    return paris


def test_the_director_takes_half_of_a_productions_sales():
    paris = skimming(10)
    assert (taken(paris), charges(paris)) == (150, [])


@pytest.mark.parametrize("roll", [11, 12])
@pytest.mark.parametrize(("verdict", "residence", "levels"), [(6, "house", 0), (7, "", 1)])
def test_a_director_who_is_caught_is_tried(roll, verdict, residence, levels):
    paris = skimming(roll).play({VERDICT: verdict})
    assert (paris.man("Armand").residence, levels_lost_in_court(paris), paris["Armand"]["office"]) == (
        residence,
        levels,
        "",
    )
