from collections import Counter

from arcadia.engine.calendar import Date
from arcadia.engine.dice import Dice
from arcadia.engine.tables import Tables
from arcadia.engine.world import World
from characters.month import Month
from military.models.regiments import Officer
from military.rules.succession import commission_npcs
from society.models.offices import Office
from society.rules.offices import establish_offices, seat_npc


def test_no_officer_or_office_holder_shares_a_name():
    month = Month(Date.parse("1625-09"), World(), Tables.under({}), Dice("names", "names"))
    establish_offices(month)
    commission_npcs(month)
    for post in month.world.all(Office):
        seat_npc(month, post)
    names = Counter([post.npc for post in month.world.all(Office)] + [npc.name for npc in month.world.all(Officer)])
    assert set(names.values()) == {1}
