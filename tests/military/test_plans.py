import pytest

from military.models.war import Plan
from military.rules.plans import average_result
from society.rules.offices import office
from tests.military.soldiers import QUIET_DAY, commands, facts, forces, soldier, war
from tests.playing import Paris, man, order, play

#: The columns that commit each brigade, and its mission in each column of the deployment.
BRIGADES = {
    "Guards Brigade": ("246", "SADFFF"),
    "Horse Guards Brigade": ("2356", "SFFFFF"),
    "Heavy Brigade": ("1456", "SDFFFF"),
    "1st Foot Brigade": ("23456", "SAADFF"),
    "3rd Foot Brigade": ("13456", "SSADFF"),
    "Frontier Brigade": ("123456", "SDASDF"),
}
#: The fewest divisions and armies for each commitment, and the most.
ORGANISATION = {1: "11 21", 2: "11 21", 3: "21 21", 4: "21 32", 5: "21 32", 6: "32 32"}
COLUMNS = range(1, 7)


def plan(paris):
    [only] = paris.month.world.all(Plan)
    return only


def brigades(paris):
    return {name: each for name, each in commands(paris).items() if each.level == "brigade"}


def fought(**plans):
    return war(man("Armand"), **plans).play(QUIET_DAY)


class TestSeptember:
    @pytest.mark.parametrize("column", COLUMNS)
    def test_force_commitment(self, column):
        expected = {name for name, (columns, _) in BRIGADES.items() if str(column) in columns}
        assert set(brigades(fought(commitment=column))) == expected

    @pytest.mark.parametrize("column", COLUMNS)
    def test_npcs_take_the_fewest_divisions_and_armies_and_a_player_may_take_the_most(self, column):
        marshal = man("Armand", rank="marshal", affairs=order("organise", divisions=3, armies=2))
        made = [
            plan(play(each, month="1625-09", dice={"force commitment": column})) for each in (man("Armand"), marshal)
        ]
        assert " ".join(f"{each.divisions}{each.armies}" for each in made) == ORGANISATION[column]
        assert {(each.year, each.commitment) for each in made} == {(1626, column)}

    def test_a_player_who_is_minister_of_state_picks_the_column(self):
        minister = man("Armand", sl=12, office="minister-of-state", affairs=order("commit", column=5))
        assert plan(play(minister, month="1625-09", dice={"force commitment": 1})).commitment == 5

    @pytest.mark.parametrize(
        ("do", "refusal"), [("commit", "Minister of State"), ("organise", "marshal"), ("deploy", "Minister of War")]
    )
    def test_only_its_holder_makes_each_decision(self, do, refusal):
        assert Paris(man("Armand"), month="1625-09").refusal("Armand", do) == f"You are not the {refusal}."

    def test_the_posts_of_a_disbanded_division_go_with_it(self):
        paris = war(man("Armand"), commitment=6, divisions=3, armies=2).play(QUIET_DAY).play({"force commitment": 3})
        standing = [bool(office(paris.month, "division-commander", f"{n}-division")) for n in ("1st", "2nd", "3rd")]
        assert (standing, office(paris.month, "army-commander", "2nd-army")) == ([True, True, False], None)

    @pytest.mark.parametrize(("results", "average"), [([2], 2), ([1, 2], 2), ([2, 4], 3), ([5, 6], 6)])
    def test_commerce_reads_the_armies_average_a_half_to_the_worse(self, results, average):
        assert average_result(Paris(man("Armand")).month, results) == average

    def test_the_armies_results_are_kept_for_the_investors(self):
        paris = fought(commitment=6, divisions=3, armies=2)
        assert plan(paris).results == [army.result for army in forces(paris)]


class TestMay:
    @pytest.mark.parametrize("column", COLUMNS)
    def test_force_deployment(self, column):
        missions = {name: each.mission[0] for name, each in brigades(fought(commitment=6, deployment=column)).items()}
        assert missions == {name: row[column - 1] for name, (_, row) in BRIGADES.items()}

    @pytest.mark.parametrize(("affairs", "column"), [([order("deploy", column=4)], 4), ([], 2)])
    def test_the_minister_of_war_picks_the_column_or_a_die_does(self, affairs, column):
        paris = war(man("Armand", sl=12, office="minister-of-war", affairs=affairs), month="1626-05", deployment=0)
        assert plan(paris.play({"force deployment": 2})).deployment == column

    @pytest.mark.parametrize(("column", "mission"), [(2, "Defence"), (3, "Assault"), (4, "Field operations")])
    def test_a_division_does_what_most_of_it_does_and_a_tie_is_field_operations(self, column, mission):
        fighting = commands(fought(deployment=column))
        assert (fighting["1st Division"].mission, fighting["1st Army"].mission) == (mission, mission)


class TestSummer:
    def test_brigades_are_dealt_round_the_divisions_and_divisions_round_the_armies(self):
        armies = forces(fought(commitment=6, divisions=3, armies=2))
        assert [[[each.name for each in division.parts] for division in army.parts] for army in armies] == [
            [["Guards Brigade", "1st Foot Brigade"], ["Heavy Brigade", "Frontier Brigade"]],
            [["Horse Guards Brigade", "3rd Foot Brigade"]],
        ]

    @pytest.mark.parametrize(
        ("armand", "whereabouts"),
        [
            (soldier(), "front"),
            (soldier(regiment="PM"), "paris"),
            (soldier("general"), "paris"),
            (soldier("general", office="army-commander"), "front"),
            (soldier("marshal"), "front"),
            (soldier("colonel", office="director-of-the-lottery"), "paris"),
            (soldier("captain", regiment="PM", office="aide-to-lieutenant-general"), "front"),
            (man("Armand", sl=8, church="pastor", office="chaplain-of-the-army"), "front"),
        ],
    )
    def test_who_marches_in_june(self, armand, whereabouts):
        assert war(armand, month="1626-06").play()["Armand"]["whereabouts"] == whereabouts

    def test_he_is_away_from_june_to_august(self):
        paris = war(soldier(), month="1626-05")
        assert [paris.play(QUIET_DAY)["Armand"]["whereabouts"] for _ in range(4)] == [
            "paris",
            "front",
            "front",
            "paris",
        ]

    def test_the_ill_follow_on_recovery(self):
        paris = war(soldier(ill=True), month="1626-06").play({"recovery": 6})
        assert facts(paris, "whereabouts") + facts(paris.play(), "whereabouts") == ("paris", "front")
