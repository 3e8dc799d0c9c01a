"""Who commands, the results that they roll, and what those make of them."""

import pytest

from characters.models import Charge
from society.rules.offices import office, vacate_office
from tests.military.soldiers import QUIET_DAY, at_front, battle, commands, facts, field, soldier, targets, war
from tests.playing import man
from tests.society.dock import CONVICTED

RESULTS = ["665443", "655433", "654332", "554332", "544322", "543321", "443221", "433211", "432211", "332111"]
TWENTY_SEVENTH = "27th Musketeers"
#: Every NPC in a scenario has ability 3, and so gets a 4 on this die.
EVEN_DAY = QUIET_DAY | {"battle result": 3}
POSTS = {
    "battalion": ("major", ""),
    "regiment": ("colonel", ""),
    "brigade": ("brigadier-general", "brigadier"),
    "division": ("lt-general", "division-commander"),
    "army": ("general", "army-commander"),
}


def commander(level, **given):
    rank, post = POSTS[level]
    return at_front(rank, office=post, **given)


def leaders(paris):
    return [each.commander.key for each in commands(paris, TWENTY_SEVENTH).values()]


def ability(paris):
    return int(paris.report("Armand").partition("Your effective ability was ")[2].partition(":")[0])


def charges(paris):
    return [each.offence for each in paris.month.world.all(Charge)]


class TestWhoCommands:
    def test_the_lieutenant_colonel_and_the_majors_lead_the_battalions(self):
        officers = at_front("major", "Denis", sl=5), at_front("major", "Blaise"), at_front("lt-colonel")
        assert leaders(battle(*officers)) == ["Armand", "Blaise", "Denis"]

    def test_the_senior_officer_present_takes_an_empty_command(self):
        paris = battle(
            soldier("colonel", "Absent"),
            at_front("lt-colonel"),
            at_front("captain", "Blaise"),
            at_front("subaltern", "Denis"),
            at_front("private", "Étienne"),
        )
        assert (commands(paris)[TWENTY_SEVENTH].commander.key, leaders(paris)) == ("Armand", ["Blaise", "Denis", ""])

    def test_captains_are_dealt_round_and_the_rest_join_the_fewest_players(self):
        majors = [at_front("major", name) for name in ("M1", "M2")]
        captains = [at_front("captain", f"C{n}", sl=20 - n) for n in (1, 2, 3, 4)]
        privates = [at_front("private", f"P{n}", sl=20 - n) for n in (1, 2)]
        battalions = commands(battle(*majors, *captains, *privates), TWENTY_SEVENTH).values()
        assert [[each.key for each in battalion.ranks] for battalion in battalions] == [
            ["C1", "C4", "P1"],
            ["C2", "P2"],
            ["C3"],
        ]

    def test_cavalry_fight_in_squadrons(self):
        squadrons = commands(battle(at_front(regiment="DG")), "Dragoon Guards")
        assert list(squadrons) == ["1st Squadron", "2nd Squadron", "3rd Squadron"]

    def test_a_brigade_with_no_brigadier_falls_to_its_senior_colonel(self):
        paris = war(soldier("colonel"))
        vacate_office(paris.month, office(paris.month, "brigadier", "3rd-foot"))
        fought = commands(paris.play(EVEN_DAY))
        assert fought["3rd Foot Brigade"].commander.key == "Armand"
        assert fought[TWENTY_SEVENTH].commander.role == "Lieutenant Colonel"

    def test_an_army_fights_on_when_every_officer_has_fallen(self):
        paris = war(
            soldier(regiment="CPC"), soldier("colonel", "Blaise"), month="1626-06", rules={"battles": "monthly"}
        )
        slaughter = EVEN_DAY | {"an officer’s death": 12, "Blaise/death": 12, "a stray shot": 6, "battle result": 1}
        for _ in range(3):
            assert all(each.commander and each.result for each in commands(paris.play(slaughter)).values())
        assert [paris[name]["whereabouts"] for name in ("Armand", "Blaise")] == ["paris", "dead"]


class TestResults:
    @pytest.mark.parametrize("ma", range(1, 11))
    def test_each_ability_and_die(self, ma):
        def result(die):
            paris = field(at_front("colonel", ma=ma), result=None)
            office(paris.month, "regiment-adjutant", "27M").npc_ability = 1
            return commands(paris.play(QUIET_DAY | {"Armand/battle result": die}))[TWENTY_SEVENTH].result

        assert "".join(str(result(die)) for die in range(1, 7)) == RESULTS[ma - 1]

    @pytest.mark.parametrize(("ma", "adjutant", "effective"), [(3, 4, 3), (3, 5, 4), (3.5, 5, 4), (10, 12, 10)])
    def test_an_adjutant_abler_by_2_adds_1(self, ma, adjutant, effective):
        staff = at_front("captain", "Blaise", ma=adjutant, office="regiment-adjutant")
        assert ability(battle(at_front("colonel", ma=ma), staff, result=None)) == effective

    @pytest.mark.parametrize(("ma", "die", "effective"), [(5, 6, 8), (5, 3, 5), (5, 1, 2), (2, 1, 1), (9, 6, 10)])
    def test_each_higher_command_counts(self, ma, die, effective):
        paris = war(soldier("colonel", ma=ma))
        for post in (("army-commander", "1st-army"), ("division-commander", "1st-division"), ("brigadier", "3rd-foot")):
            office(paris.month, *post).npc_ability = 3
        assert ability(paris.play(QUIET_DAY | {"battle result": die})) == effective

    def test_staff_use_their_commanders_result_and_the_ranks_their_battalions(self):
        adjutant = at_front("captain", office="regiment-adjutant")
        dice = {"27M/battle result": 6, "battle result": 1}
        paris = battle(adjutant, at_front("private", "Blaise"), result=None, dice=dice)
        assert (targets(paris), targets(paris, "Blaise")) == ((8 + 1, 9, 7, 8 - 1), (9, 10, 8, None)), "a 2, and a 5"


class TestEffectsForCommanders:
    @pytest.mark.parametrize(
        ("die", "expected"),
        [(4, (11 + 1, 12 - 1, 10 - 1)), (3, (11, 12, 10)), (2, (9, 10, 8)), (1, (7 - 1, 8 + 1, 6 + 1))],
    )
    def test_a_battalion_commander_is_measured_against_his_colonel(self, die, expected):
        paris = battle(at_front("major"), result=None, dice=EVEN_DAY | {"Armand/battle result": die})
        death = paris.roll("Armand", "death")
        own = sum(by for name, by in death.modifiers if name == "Major" or "stray" in name)
        assert (death.needed - own, *targets(paris)[1:3]) == expected

    @pytest.mark.parametrize(
        ("die", "expected"), [(6, (8 + 2, 9 - 1, 7 - 1)), (2, (9 + 2, 10, 8)), (1, (7 + 2, 8 + 1, None))]
    )
    def test_a_colonel_is_measured_against_his_brigadier(self, die, expected):
        paris = war(soldier("colonel")).play(EVEN_DAY | {"Armand/battle result": die})
        assert targets(paris)[:3] == expected

    @pytest.mark.parametrize(
        ("level", "titled", "charged"),
        [
            ("battalion", [1], []),
            ("regiment", [1], [6]),
            ("brigade", [1, 2], [5, 6]),
            ("division", [1, 2], [5, 6]),
            ("army", [1, 2], [5, 6]),
        ],
    )
    def test_which_results_bring_a_title_or_a_court_martial(self, level, titled, charged):
        fought = {result: battle(commander(level), result=result, dice={"title": 6}) for result in range(1, 7)}
        assert [result for result, paris in fought.items() if paris["Armand"]["title"]] == titled
        assert [result for result, paris in fought.items() if charges(paris) == ["gross-incompetence"]] == charged
        assert [result for result, paris in fought.items() if targets(paris)[2] is None] == charged

    @pytest.mark.parametrize(("colonels_die", "title"), [(1, "chevalier"), (2, "")])
    def test_a_result_three_better_than_his_superiors_is_an_occasion_for_a_title(self, colonels_die, title):
        dice = {"27M/battle result": colonels_die, "Armand/battle result": 5, "title": 6}
        assert battle(at_front("major"), result=None, dice=dice)["Armand"]["title"] == title, "his own is a 3"

    @pytest.mark.parametrize(
        ("level", "ma", "result", "after"),
        [
            ("battalion", 3, 3, 4),
            ("battalion", 3, 4, 3),
            ("battalion", 5, 1, 6),
            ("battalion", 5, 2, 5),
            ("battalion", 6, 1, 7),
            ("battalion", 6, 2, 6.5),
            ("battalion", 6, 3, 6),
            ("battalion", 3, 6, 3),
            ("regiment", 3, 6, 2),
            ("regiment", 1, 6, 1),
            ("army", 7.5, 6, 6.5),
        ],
    )
    def test_military_ability_changes(self, level, ma, result, after):
        assert battle(commander(level, ma=ma), result=result)["Armand"]["ma"] == after

    def test_a_man_who_commands_nothing_learns_nothing(self):
        assert battle(at_front(ma=1), result=1)["Armand"]["ma"] == 1

    @pytest.mark.parametrize(("dice", "ma", "charged"), [([1, 1, 4], 4, []), ([6, 6, 1], 2, ["gross-incompetence"])])
    def test_only_the_seasons_last_result_teaches_or_arraigns(self, dice, ma, charged):
        paris = field(at_front("colonel"), result=None, month="1626-06", rules={"battles": "monthly"})
        for die in dice:
            paris.play(QUIET_DAY | {"Armand/battle result": die})
        assert (paris["Armand"]["ma"], charges(paris)) == (ma, charged)

    def test_a_colonel_taken_in_his_rout_is_tried_once_he_is_home(self):
        paris = battle(at_front("colonel"), man("Blaise"), result=6, dice={"death": 9, "dicing with death": 5})
        for _ in range(3):
            assert facts(paris, "whereabouts", "rank") == ("captive", "colonel")
            paris.play({"gaol fever": 1, "release": 6})
        assert charges(paris) == ["gross-incompetence"]
        assert "Sentenced" in paris.play(CONVICTED).told("Armand")

    def test_a_colonel_killed_in_his_rout_is_not_charged(self):
        paris = battle(at_front("colonel"), result=6, dice={"death": 12})
        assert (paris["Armand"]["whereabouts"], charges(paris)) == ("dead", [])
