from collections import Counter

import pytest

from arcadia.engine.calendar import Date
from arcadia.engine.dice import Dice
from arcadia.engine.tables import Tables
from arcadia.engine.world import World
from characters.month import Month
from military.models.regiments import Officer
from military.rules import roster
from military.rules.succession import commission_npcs
from tests.military.soldiers import facts, soldier
from tests.playing import Loaded, Paris, order, play


def npcs(month, regiment="27M"):
    return Counter(npc.rank for npc in month.world.where(Officer, regiment=regiment))


@pytest.mark.parametrize(("die", "lower"), [(2, {}), (3, {"major": 2, "captain": 6})])
def test_at_the_start_npcs_hold_the_higher_places_and_the_lower_on_3(die, lower):
    month = Month(Date.parse("1625-09"), World(), Tables.under({}), Dice("", "", Loaded({"an NPC": die})))
    commission_npcs(month)
    assert npcs(month) == {"colonel": 1, "lt-colonel": 1, **lower}
    assert {npc.military_ability for npc in month.world.all(Officer)} <= {1, 2, 3, 4, 5, 6}


@pytest.mark.parametrize(("month", "level", "filled"), [("1626-09", 3, 1), ("1626-09", 4, 0), ("1626-10", 3, 0)])
def test_in_september_npcs_take_the_places_that_no_player_qualifies_for(month, level, filled):
    leaving = soldier("lt-colonel", "Blaise", affairs=order("resign"))
    paris = play(soldier("major", sl=level, support="concon4"), leaving, month=month)
    assert npcs(paris.month)["lt-colonel"] == filled


def test_an_npc_lieutenant_colonel_moves_up():
    paris = Paris(soldier("colonel", affairs=order("resign")), month="1626-09")
    [second] = roster.holders(paris.month, "27M", "lt-colonel")
    assert roster.commanding_officer(paris.play().month, "27M").key == second.key
    assert npcs(paris.month)["colonel"] == 1


def test_the_senior_general_succeeds_the_marshal():
    paris = Paris(
        soldier("general"), soldier("general", "Blaise"), soldier("marshal", "Denis", affairs=order("retire"))
    )
    paris.man("Blaise").rank_since += -1
    assert facts(paris.play(), "rank") + facts(paris, "rank", name="Blaise") == ("general", "marshal")


def test_with_no_general_an_npc_has_the_baton():
    assert type(roster.marshal(play(soldier("marshal", affairs=order("retire"))).month)) is Officer
