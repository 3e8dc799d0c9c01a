import pytest

from characters.models import Posting
from characters.rules.records import send_away
from tests.military.soldiers import QUIET_DAY, commands, facts, forces, soldier, status, targets, war
from tests.playing import Paris, man, order
from tests.society.dock import crowns

VOLUNTEER = order("volunteer")
#: A siege with a result of 3: 11 / 12 / 10 / 11.
SIEGE = {"front": {"deployment": "siege", "result": 3}}


def months(paris, count, dice=None):
    """Where he is after each; what he ordered for the first, he does not order again."""
    found = []
    for _ in range(count):
        found.append(paris.play(QUIET_DAY | (dice or {}))["Armand"]["whereabouts"])
        paris.script.sheets["Armand"] = Paris(man("Armand")).script.sheets["Armand"]
    return found


def posted(cause, armand=None, **posting):
    paris = Paris(armand or soldier(), **SIEGE)
    send_away(paris.month, paris.man("Armand"), cause, **posting)
    paris.month.world.first(Posting, cause=cause).begins = paris.date
    return paris


class TestVolunteers:
    def test_he_leaves_at_once_and_fights_in_his_third_month(self):
        paris = Paris(man("Armand", affairs=VOLUNTEER, week1=order("bawdyhouse")), **SIEGE)
        assert months(paris, 3) == ["front", "front", "paris"]
        assert (targets(paris), paris["Armand"]["cash"]) == ((10, 12, 11, 10), 1000 + 2 + 2)

    @pytest.mark.parametrize(("rank", "pay", "sp"), [("captain", 8, 0), ("general", 20, 3)])
    def test_he_serves_at_his_own_rank_and_a_general_as_a_colonel(self, rank, pay, sp):
        paris = Paris(soldier(rank, regiment="RFG", affairs=VOLUNTEER))
        months(paris, 2)
        assert (crowns(paris, "Armand", "Pay as"), status(paris, "Armand", "Frontier")) == (pay, sp)

    @pytest.mark.parametrize(
        ("armand", "after"),
        [
            (soldier(regiment="PM", affairs=VOLUNTEER), ("PM", "subaltern")),
            (man("Armand", affairs=VOLUNTEER), ("", "")),
        ],
    )
    def test_a_promotion_counts_at_home_if_he_has_a_place_there(self, armand, after):
        paris = Paris(armand, **SIEGE)
        months(paris, 3, {"promotion": 12})
        assert facts(paris, "regiment", "rank") == after

    @pytest.mark.parametrize(("die", "mission"), list(enumerate("SDASDF", start=1)))
    def test_out_of_summer_it_fights_alone_under_an_npc(self, die, mission):
        paris = Paris(soldier("colonel", affairs=VOLUNTEER))
        months(paris, 3, {"force deployment": die})
        [force] = forces(paris)
        assert (force.name, force.mission[0], force.commander.key) == ("Frontier regiments", mission, "")

    def test_in_summer_it_fights_with_the_army(self):
        paris = war(man("Armand", affairs=VOLUNTEER), month="1626-06")
        months(paris, 3)
        assert [force.name for force in forces(paris)] == ["1st Army"]
        assert commands(paris)["Frontier Brigade"].has_characters

    @pytest.mark.parametrize("given", [{"church": "priest"}, {"ill": True}, {"regiment": "mercenaries"}])
    def test_who_cannot_volunteer(self, given):
        assert months(Paris(man("Armand", affairs=VOLUNTEER, **given)), 1) == ["paris"]

    def test_a_colonel_takes_his_whole_regiment_for_a_season(self):
        colonel = soldier("colonel", "Armand", "RM", affairs=order("volunteer_regiment"))
        paris = Paris(colonel, soldier("private", "Blaise", "RM"), soldier("private", "Denis", "PM"), **SIEGE)
        assert months(paris, 3) == ["front", "front", "paris"]
        assert (targets(paris, "Blaise"), targets(paris, "Denis")) == ((12, 12, 10, 11), (None,) * 4)
        assert commands(paris)["Royal Marines"].commander.key == "Armand"

    @pytest.mark.parametrize(("month", "refused"), [("1626-03", False), ("1626-04", True)])
    def test_not_if_the_summers_war_needs_it(self, month, refused):
        assert bool(war(soldier("colonel"), month=month).refusal("Armand", "volunteer_regiment")) is refused


class TestPostings:
    @pytest.mark.parametrize(
        ("cause", "honour", "whereabouts"),
        [
            ("disgrace", "plunder", "front"),
            ("disgrace", "mention", "paris"),
            ("disgrace", "promotion", "paris"),
            ("drink", "mention", "paris"),
            ("drink", "promotion", "front"),
        ],
    )
    def test_what_lifts_a_disgrace(self, cause, honour, whereabouts):
        assert months(posted(cause), 3, {honour: 12}) == ["front", "front", whereabouts]

    def test_disgrace_costs_him_his_appointment(self):
        paris = posted("disgrace", soldier("captain", office="regiment-adjutant"))
        months(paris, 1)
        assert facts(paris, "office", "rank") == ("", "captain")

    def test_a_sentence_is_served_whatever_he_wins(self):
        assert months(posted("sentence", months=6), 6, {"mention": 12}) == ["front"] * 5 + ["paris"]

    def test_a_man_sentenced_to_the_ranks_fights_as_a_private(self):
        paris = posted("sentence", soldier("major"), months=3, as_private=True)
        months(paris, 3)
        assert targets(paris) == (10, 12, 11, 10)

    def test_a_captives_posting_waits(self):
        paris = posted("disgrace", soldier(whereabouts="captive"))
        assert months(paris, 4, {"gaol fever": 1, "release": 6}) == ["captive", "captive", "paris", "front"]

    @pytest.mark.parametrize(("die", "percent"), [(1, 10), (6, 60)])
    def test_capture_in_his_second_season_costs_a_tenth_of_his_plunder_for_each_pip(self, die, percent):
        paris = posted("sentence", months=6)
        months(paris, 3, {"plunder": 12, "the plunder’s worth": 10})
        exact = targets(paris)[0]
        months(paris, 3, {"death": exact, "dicing with death": 5, "plunder lost": die})
        lost = [line.crowns for entry in paris.entries("Armand") for line in entry.lines if "captors" in line.reason]
        assert (paris["Armand"]["whereabouts"], lost) == ("captive", [-1000 * percent // 100])
