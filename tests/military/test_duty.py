import pytest

from characters.models import Charge
from tests.military.soldiers import facts, soldier
from tests.playing import Paris, man, order, play
from tests.society.dock import CONVICTED, crowns

WEEKS = ("week1", "week2", "week3", "week4")


class TestDuty:
    @pytest.mark.parametrize(("rank", "expertise"), [("private", 10.5), ("subaltern", 10.25), ("captain", 10)])
    def test_each_week_owed_is_also_practice(self, rank, expertise):
        assert play(soldier(rank))["Armand"]["exp.rapier"] == expertise

    @pytest.mark.parametrize(
        ("regiments", "weapon"), [("RFG KM CG PM 27M 4A", "rapier"), ("DG QOC CPC ALC", "sabre"), ("RM", "cutlass")]
    )
    def test_each_regiment_drills_with_its_own_weapon(self, regiments, weapon):
        paris = play(*(soldier(name=key, regiment=key) for key in regiments.split()))
        assert {paris[key][f"exp.{weapon}"] for key in regiments.split()} == {10.5}

    def test_drill_teaches_nothing_past_14(self):
        assert play(soldier(exp=13.75))["Armand"]["exp.rapier"] == 14

    @pytest.mark.parametrize(("given", "charges"), [({}, ["breach-of-discipline"]), ({"ill": True}, [])])
    def test_a_month_short_is_a_breach_of_discipline(self, given, charges):
        paris = play(soldier(shirk=True, week1=order("duty"), **given))
        assert [each.offence for each in paris.month.world.all(Charge)] == charges

    def test_a_shirker_is_tried_next_month_and_drills_all_the_month_after(self):
        paris = Paris(soldier(shirk=True)).play().play(CONVICTED, orders={"Armand": {}}).play()
        assert paris["Armand"]["exp.rapier"] == 10 + (2 + 4) * 0.25


class TestStudy:
    @pytest.mark.parametrize(("ability", "weeks", "after", "cost"), [(2, 2, 2, 20), (2, 3, 2.5, 30), (2.5, 4, 3, 30)])
    def test_three_weeks_add_half_a_point_up_to_3(self, ability, weeks, after, cost):
        paris = play(man("Armand", ma=ability, **dict.fromkeys(WEEKS[:weeks], order("study"))))
        assert (paris["Armand"]["ma"], -crowns(paris, "Armand", "The military academy")) == (after, cost)

    def test_weeks_add_up_over_the_months(self):
        assert play(man("Armand", ma=1, week1=order("study")), months=3)["Armand"]["ma"] == 1.5


class TestHorses:
    @pytest.mark.parametrize(
        ("regiment", "rank", "horses", "upkeep"),
        [("27M", "subaltern", 0, 0), ("DG", "private", 1, 5), ("27M", "captain", 1, 5), ("DG", "major", 3, 11)],
    )
    def test_each_eats_3_and_the_groom_takes_2(self, regiment, rank, horses, upkeep):
        paris = play(soldier(rank, regiment=regiment))
        assert (paris["Armand"]["horses"], -crowns(paris, "Armand", "Horses and groom")) == (horses, upkeep)

    def test_a_horse_costs_100_and_sells_for_50(self):
        paris = Paris(man("Armand", affairs=order("buy_horse")))
        assert facts(paris.play(), "horses", "cash") == (1, 1000 - 100 - 8 - 5)
        assert facts(paris.play(orders={"Armand": {"affairs": order("sell_horse")}}), "horses") == (0,)
        assert crowns(paris, "Armand", "Sold a horse") == 50

    def test_he_may_sell_his_horse_as_he_resigns(self):
        paris = play(soldier("captain", sl=4, affairs=[order("resign"), order("sell_horse")]))
        assert facts(paris, "horses", "cash") == (0, 1000 + 8 + 50 + 35 - 8)

    def test_a_horse_that_his_rank_needs_is_bought_again_next_month(self):
        paris = Paris(soldier("captain", affairs=order("sell_horse")))
        assert paris.play()["Armand"]["horses"] == 0
        assert paris.play(orders={"Armand": {}})["Armand"]["horses"] == 1

    def test_an_unfed_horse_is_sold_to_feed_the_rest(self):
        assert facts(play(soldier("major", sl=6, cash=0)), "horses", "cash") == (2, 50 - 8)
