"""One man's four rolls, and what comes of them."""

import pytest

from characters.models import Charge
from military.models.regiments import Officer
from tests.military.soldiers import QUIET_DAY, ROLLS, at_front, battle, facts, field, soldier, status, targets
from tests.playing import order
from tests.society.dock import crowns

#: Death, mention, promotion, plunder, and the plunder's dice and crowns, for results 1 to 6.
OUTCOMES = {
    "siege": "10 11 9 9 3 100, 8 9 7 8 4 100, 11 12 10 11 2 100, 11 12 10 12 1 100, 9 10 8, 7 8 6",
    "assault": "9 9 8 4 4 100, 8 7 7 5 6 100, 7 6 6 6 4 100, 9 11 8, 8 9 7, 6 8 5",
    "defence": "9 9 8 7 2 100, 8 10 7 9 2 50, 10 12 9 12 1 50, 10 12 9 12 1 50, 6 7 5, 7 11 6",
    "field-operations": "10 9 9 8 2 50, 10 10 9 9 2 100, 9 12 8 10 2 50, 8 12 7 11 1 50, 7 10 6 12 1 50, 6 7 5",
}
REGIMENTS = {
    "RFG": (3, 0, 1, -2),
    "CG": (2, 0, 0, -1),
    "KM": (2, -1, 0, -1),
    "DG": (2, -1, 0, -1),
    "QOC": (2, 0, 0, 0),
    "ALC": (2, 0, 0, 0),
    "CPC": (1, -1, -1, 0),
    "RM": (1, 0, 0, 0),
    "PM": (0, 0, 1, 0),
    "27M": (0, 0, 0, 0),
    "4A": (0, 0, 0, 0),
    "frontier": (-1, 0, 1, -1),
}
RANKS = {
    "subaltern": (1, 0, 0, -1),
    "captain": (1, 0, 0, -1),
    "major": (2, 0, 0, -2),
    "lt-colonel": (2, 0, 0, -2),
    "colonel": (2, 0, 0, -2),
}
#: An assault with a result of 3: 7 / 6 / 6 / 6.
ASSAULT = {"mission": "assault", "result": 3}
GLORY = {"mention": 12, "promotion": 12, "plunder": 12}


def modifiers(paris):
    return tuple(sum(by for name, by in paris.roll("Armand", each).modifiers if "stray" not in name) for each in ROLLS)


def charges(paris):
    return [each.offence for each in paris.month.world.all(Charge)]


class TestTargets:
    @pytest.mark.parametrize("result", range(1, 7))
    @pytest.mark.parametrize("mission", OUTCOMES)
    def test_each_mission_and_result(self, mission, result):
        *needed, dice, worth = (*map(int, OUTCOMES[mission].split(",")[result - 1].split()), None, 0, 0)[:6]
        paris = battle(at_front(), mission=mission, result=result, dice={"plunder": 12, "the plunder’s worth": 6})
        assert targets(paris) == tuple(needed)
        assert crowns(paris, "Armand", "Plunder") == 6 * worth
        assert not dice or paris.roll("Armand", "the plunder’s worth").dice == f"{dice}d6"

    @pytest.mark.parametrize("regiment", REGIMENTS)
    def test_each_regiments_modifiers(self, regiment):
        assert modifiers(battle(at_front(regiment=regiment), **ASSAULT)) == REGIMENTS[regiment]

    @pytest.mark.parametrize("rank", RANKS)
    def test_each_ranks_modifiers(self, rank):
        assert modifiers(battle(at_front(rank), **ASSAULT)) == RANKS[rank]

    @pytest.mark.parametrize(
        ("rank", "office", "expected"),
        [
            ("brigadier-general", "brigadier", (1 + 3, 0, -1, -1 - 4)),
            ("major", "brigade-major", (1 + 2, 0, 0, -1 - 2)),
            ("subaltern", "aide-to-brigadier-general", (1 + 1, 0, 0, -1 - 1)),
            ("lt-general", "division-commander", (2 + 4, 0, 0, -2 - 5)),
            ("lt-colonel", "division-adjutant", (2 + 2, 0, 0, -2 - 2)),
            ("general", "army-commander", (4 + 5, 0, 0, -3 - 6)),
            ("colonel", "army-adjutant", (4 + 2, 0, 0, -3 - 2)),
            ("marshal", "", (4 + 5, 0, 0, -3 - 6)),
        ],
    )
    def test_a_commands_modifiers_stand_for_the_regiments(self, rank, office, expected):
        assert modifiers(battle(at_front(rank, regiment="RFG", office=office), **ASSAULT)) == expected

    def test_a_chaplain_is_never_promoted(self):
        chaplain = at_front("", regiment="KM", church="priest", office="regimental-chaplain")
        assert targets(battle(chaplain, **ASSAULT)) == (7 + 2 + 1, 6 - 1, None, 6 - 1 - 1)

    def test_each_modifier_is_named(self):
        paris = battle(at_front("captain", regiment="KM", front={"bravery": 2}), **ASSAULT)
        assert paris.roll("Armand", "death").modifiers == (("King’s Musketeers", 2), ("Captain", 1), ("Bravery", -2))

    @pytest.mark.parametrize("bravery", [1, 2, 3])
    def test_bravery_lowers_all_but_plunder(self, bravery):
        assert modifiers(battle(at_front(front={"bravery": bravery}), **ASSAULT)) == (-bravery, -bravery, -bravery, 0)

    def test_he_cannot_be_both_brave_and_a_poltroon(self):
        with pytest.raises(ValueError, match="not both"):
            field(at_front(front={"bravery": 1, "poltroonery": 1}))


class TestPoltroonery:
    @pytest.mark.parametrize(
        ("degree", "die", "mentions", "level", "charged"),
        [
            (1, 2, 1, 4, []),
            (1, 3, 0, 3, []),
            (1, 5, 0, 3, []),
            (1, 6, 0, 4, ["cowardice"]),
            (2, 1, 1, 4, []),
            (3, 1, 0, 3, []),
            (3, 4, 0, 4, ["cowardice"]),
        ],
    )
    def test_the_table(self, degree, die, mentions, level, charged):
        paris = battle(at_front(sl=4, front={"poltroonery": degree}), dice=GLORY | {"poltroonery": die}, **ASSAULT)
        assert targets(paris)[0] == 7 + degree
        assert facts(paris, "mentions", "sl", "rank") == (mentions, level, "subaltern" if mentions else "private")
        assert (charges(paris), crowns(paris, "Armand", "Plunder")) == (charged, 0)

    def test_it_is_not_used_on_the_exact_death_roll(self):
        dice = {"death": 8, "dicing with death": 1, "poltroonery": 6}
        assert charges(battle(at_front(front={"poltroonery": 1}), dice=dice, **ASSAULT)) == []


class TestDeath:
    @pytest.mark.parametrize(("roll", "fate"), [(6, "paris"), (7, "captive"), (8, "dead")])
    def test_above_the_target_kills_and_the_exact_roll_may_be_capture(self, roll, fate):
        paris = battle(at_front(), dice=GLORY | {"death": roll}, rules={"exact_death_roll": "captured"}, **ASSAULT)
        assert facts(paris, "whereabouts", "mentions") == (fate, roll < 7)

    @pytest.mark.parametrize(
        ("die", "after"),
        [
            (1, {"horses": 0}),
            (2, {"end": 50}),
            (3, {"end": 50, "ill": True}),
            (4, {"str": 7, "con": 9, "exp.sabre": 8, "end": 31}),
            (5, {"whereabouts": "captive", "horses": 0}),
            (6, {"whereabouts": "captive", "horses": 0}),
        ],
    )
    def test_dicing_with_death(self, die, after):
        paris = battle(at_front("captain"), dice=GLORY | {"death": 8, "dicing with death": die}, **ASSAULT)
        expected = {"whereabouts": "paris", "horses": 1, "end": 100, "ill": False, "str": 10, "mentions": 0} | after
        assert facts(paris, *expected) == tuple(expected.values())

    @pytest.mark.parametrize(("roll", "die", "fate"), [(11, 6, "paris"), (12, 3, "captive"), (12, 4, "dead")])
    def test_a_natural_12_finds_the_safest_man(self, roll, die, fate):
        dice = {"death": roll, "a stray shot": die, "dicing with death": 6}
        assert battle(at_front("colonel", regiment="RFG"), dice=dice)["Armand"]["whereabouts"] == fate

    @pytest.mark.parametrize(("regiment", "needed"), [("27M", 7 + 1), ("RM", 7 + 1), ("RFG", 7 + 2)])
    def test_an_npc_officer_has_half_the_modifiers_rounded_down(self, regiment, needed):
        def left(roll):
            paris = battle(at_front(regiment=regiment), dice={"an officer’s death": roll}, **ASSAULT)
            return len(paris.month.world.where(Officer, regiment=regiment))

        assert (left(needed - 1), left(needed)) == (2, 0)


class TestSeasons:
    @pytest.mark.parametrize(("battles", "fought"), [("seasonal", [False, False, True]), ("monthly", [True] * 3)])
    def test_when_the_battles_are(self, battles, fought):
        paris = field(at_front(), month="1626-06", rules={"battles": battles})
        assert ["Fought" in paris.play(QUIET_DAY).told("Armand") for _ in range(3)] == fought
        assert paris["Armand"]["whereabouts"] == "paris"

    @pytest.mark.parametrize(("month", "after"), [("1626-07", (10.25, 10 + 15 + 30)), ("1626-08", (10, 10 + 30))])
    def test_only_in_camp_can_he_practise_and_rest(self, month, after):
        paris = battle(at_front(end=10, week1=order("practise")), month=month)
        assert facts(paris, "exp.rapier", "end") == after
        assert ("CampNews" in paris.news()) is (month == "1626-07")

    def test_at_the_front_he_draws_pay_and_cannot_fall(self):
        assert facts(battle(at_front(sl=9, club="hunters"), month="1626-07"), "cash", "sp", "sl") == (1002, 0, 9)

    def test_a_wound_of_june_is_still_with_him_when_he_comes_home(self):
        paris = field(at_front(), month="1626-06", rules={"battles": "monthly"})
        paris.play(QUIET_DAY | {"death": 11, "dicing with death": 2}).play(QUIET_DAY).play(QUIET_DAY)
        assert facts(paris, "whereabouts", "end") == ("paris", 50)

    def test_his_captors_take_from_the_whole_seasons_plunder(self):
        paris = field(at_front(), month="1626-06", rules={"battles": "monthly", "exact_death_roll": "captured"})
        paris.play(QUIET_DAY | {"plunder": 12, "the plunder’s worth": 5}).play(QUIET_DAY)
        paris.play(QUIET_DAY | {"death": 11, "plunder lost": 3})
        assert crowns(paris, "Armand", "Plunder taken") == -150

    def test_the_ill_miss_the_battle(self):
        assert battle(at_front(ill=True), dice={"death": 12, "recovery": 2})["Armand"]["whereabouts"] == "paris"


class TestHonours:
    def test_a_mention_is_worth_its_die_for_three_months_and_then_1(self):
        paris = battle(at_front(), dice={"mention": 12, "the mention’s worth": 5})
        worth = [status(paris, "Armand", "in despatches")]
        worth += [status(paris.play(), "Armand", "in despatches") for _ in range(4)]
        assert worth == [5, 5, 5, 1, 1]

    @pytest.mark.parametrize(("before", "title"), [(0, ""), (1, "chevalier"), (2, "")])
    def test_only_the_second_mention_is_an_occasion_for_a_title(self, before, title):
        paris = field(at_front())
        paris.man("Armand").mentions = before
        assert paris.play(QUIET_DAY | {"mention": 12, "title": 6})["Armand"]["title"] == title

    @pytest.mark.parametrize(
        ("rank", "given", "after"),
        [
            ("private", {}, ("27M", "subaltern", "", 0)),
            ("captain", {}, ("27M", "major", "", 0)),
            ("major", {}, ("27M", "major", "lt-colonel", 0)),
            ("colonel", {}, ("", "brigadier-general", "", 0)),
            ("captain", {"sl": 2}, ("27M", "captain", "", 1)),
            ("private", {"front": {"decline_promotion": True}}, ("27M", "private", "", 1)),
        ],
    )
    def test_promotion_needs_the_level_and_a_vacancy(self, rank, given, after):
        paris = battle(at_front(rank, **given), dice={"promotion": 12})
        assert facts(paris, "regiment", "rank", "brevet", "mentions") == after

    @pytest.mark.parametrize(
        ("rank", "office", "level", "above"),
        [
            ("colonel", "", 6, "brigadier-general"),
            ("brigadier-general", "brigadier", 8, "lt-general"),
            ("lt-general", "division-commander", 10, "general"),
            ("general", "army-commander", 12, "marshal"),
        ],
    )
    def test_the_level_that_each_general_needs(self, rank, office, level, above):
        def rises(sl):
            paris = battle(at_front(rank, office=office, sl=sl), dice={"promotion": 12, "the mention’s worth": 1})
            return above in facts(paris, "rank", "brevet")

        assert (rises(level - 1), rises(level)) == (False, True)

    def test_promotion_finds_the_place_that_the_same_battle_emptied(self):
        paris = battle(at_front("major"), dice={"promotion": 12, "an officer’s death": 12})
        assert facts(paris, "rank", "brevet") == ("lt-colonel", "")

    def test_a_man_with_a_brevet_is_mentioned_instead(self):
        paris = field(at_front("major"))
        paris.man("Armand").brevet = "lt-colonel"
        assert facts(paris.play(QUIET_DAY | {"promotion": 12}), "brevet", "mentions") == ("lt-colonel", 1)

    def test_a_brevet_has_the_status_without_the_pay_until_the_first_vacancy(self):
        paris = battle(at_front("major"), soldier("lt-colonel", "Blaise"), dice={"promotion": 12})
        paris.play(orders={"Blaise": {"affairs": order("resign")}})
        assert (crowns(paris, "Armand", "Pay as"), status(paris, "Armand", "Brevet")) == (12, 3)
        assert facts(paris, "rank", "brevet") == ("lt-colonel", "")

    def test_he_buys_his_new_ranks_horses_when_next_in_paris(self):
        paris = battle(at_front("captain"), dice={"promotion": 12})
        assert [paris["Armand"]["horses"], paris.play()["Armand"]["horses"]] == [1, 3]
