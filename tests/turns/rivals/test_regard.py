import pytest

from arcadia.engine.secrecy import Knowledge
from arcadia.engine.tables import Tables
from characters.models import Grievance, Regard
from characters.rules.records import give_cause
from characters.tables.rivals import DEEDS, Rivals
from duelling.orders.challenges import Challenge
from society.models.occasions import Occasion
from society.orders.arrests import Denounce
from society.orders.outings import Hosting
from tests.playing import man, order
from tests.turns.rivals.town import Town
from turns.rules.correspondence import BODIES, FORMS
from turns.rules.sheets import orders_on

SEEDS = [f"seed{each}" for each in range(12)]


def robbed():
    thief = man("Armand", sl=8, week1=order("court", lady="Marie"))
    peers = [man(f"Peer{each}", sl=8) for each in range(9)]
    town = Town(thief, *peers, man("Raoul", sl=9, club="hunters", mistress="Marie"), lady=[{"name": "Marie", "sl": 8}])
    return town.play({"courting": 6})


def test_the_thief_of_his_lady_is_an_enemy_who_is_told_so_and_written_to():
    town = robbed()
    assert town.regard == -70
    assert "You have made an enemy of Raoul." in town.report("Armand")
    assert ["You took my lady." in text for text in town.letters] == [True]


def test_he_does_not_have_the_thief_to_supper():
    town = robbed()
    evenings = [each for each in orders_on(town.raouls_own_sheet()) if isinstance(each, Hosting) and each.guests]
    assert {each.admits(town.man("Armand")) for each in evenings} == {False}


def test_a_man_who_is_cut_is_turned_away_whatever_he_would_pay():
    host = man("Raoul", sl=9, club="hunters", week1=order("club", guests=["anyone"], cut=["Armand"], price=10))
    town = Town(man("Armand", week1=order("toady", host="Raoul", present=10)), host).play()
    assert "You were not on the list of Raoul." in town.report("Armand")


def test_regard_fades_and_is_then_forgotten():
    town = Town(man("Armand"), man("Raoul"), regard=5)
    assert [town.play().regard for _ in range(4)] == [5, 3, 1, 0]
    assert town.month.world.all(Regard) == []


def test_four_evenings_in_a_month_count_as_one():
    weeks = [f"week{week}" for week in (1, 2, 3, 4)]
    host = man("Raoul", sl=9, club="hunters", **dict.fromkeys(weeks, order("club", guests=["anyone"])))
    assert Town(man("Armand", **dict.fromkeys(weeks, order("toady", host="Raoul"))), host).play().regard == 7


@pytest.mark.parametrize(("gifts", "regard"), [([1] * 2, 0), ([25], 10), ([12, 13], 10), ([5000], 40)])
def test_a_present_counts_by_its_worth_to_him(gifts, regard):
    giver = man("Armand", cash=9000, affairs=[order("give", to="Raoul", amount=each) for each in gifts])
    assert Town(giver, man("Raoul", sl=1)).play().regard == regard


def test_an_apology_mends_but_buys_no_friendship():
    town = Town(
        man("Armand", affairs=order("apologise", to="Raoul")), man("Raoul", policy={"apology": "accept"}), regard=-12
    )
    give_cause(town.month, town.man("Raoul"), town.man("Armand"), Grievance.Kind.REGIMENT)
    assert town.play().regard == 0


def test_only_the_two_men_know_of_it():
    town = Town(man("Armand"), man("Blaise"), man("Raoul"), regard=30)
    knowledge = Knowledge(town.month.world.snapshot(), town.month.tables)
    assert [len(knowledge.world(key).all(Regard)) for key in ("Armand", "Raoul", "Blaise", "")] == [1, 1, 0, 0]


@pytest.mark.parametrize(
    ("fierceness", "months_in_paris", "challenged"),
    [("fierce", 3, {True}), ("fierce", 2, {False}), ("ordinary", 3, {True, False}), ("gentle", 30, {False})],
)
def test_an_enemy_plots_against_him_once_his_grace_is_over_if_the_gm_allows(fierceness, months_in_paris, challenged):
    town = Town(man("Armand"), man("Raoul"), temperament="rake", regard=-60)
    town.month.tables = Tables.under({"rivals": {"fierceness": fierceness}})
    town.man("Armand").arrived = town.date - months_in_paris
    give_cause(town.month, town.man("Raoul"), town.man("Armand"), Grievance.Kind.LADY)
    sheets = (town.raouls_own_sheet(seed) for seed in SEEDS)
    assert {any(isinstance(each, (Challenge, Denounce)) for each in sheet.affairs) for sheet in sheets} == challenged


def test_a_rival_does_not_draw_on_a_newcomer_whom_he_meets():
    def fights(months_in_paris):
        at_the_club = {"club": "red-phillips", "week1": order("club")}
        town = Town(man("Armand", regiment="KM", **at_the_club), man("Raoul", regiment="CG", **at_the_club))
        town.man("Armand").arrived = town.date - months_in_paris
        town.play(orders={"Armand": {"week1": order("club"), "duel": {"challenge_on": []}}})
        return any(filed.kind == "duel" for filed in town.month.exhibits)

    assert (fights(2), fights(3)) == (False, True)


def test_a_newcomer_is_welcomed():
    town = Town(man("Armand"), man("Raoul"))
    town.man("Armand").arrived = town.date
    assert ["diary" in text for text in town.play().letters] == [True]


def test_every_deed_has_words_and_every_subject_every_manner():
    assert Tables.under({})[Rivals].deeds.keys() == DEEDS.keys()
    assert {subject: set(manners) for subject, manners in BODIES.items()} == dict.fromkeys(BODIES, FORMS.keys())


def test_a_rich_rival_announces_an_occasion_and_holds_it():
    town = Town(man("Armand"), man("Raoul", sl=9, cash=2000, club="hunters"), temperament="rake")
    town.script.tables = Tables.under(town.script.tables.house_rules | {"rivals": {"occasions_percent": 100}})
    [occasion] = town.play().month.world.all(Occasion)
    assert (occasion.host.key, occasion.month, occasion.purse) == ("Raoul", town.date, 5 * occasion.host.social_level)
    assert town.raouls_own_sheet().weeks[occasion.week - 1][0].occasion == occasion.key
