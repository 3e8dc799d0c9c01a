from characters.models import Character, Rank
from characters.month import Month
from characters.tables.army import MERCENARIES, Army
from military.rules import horses, roster
from military.rules.succession import staff_the_frontier
from turns.scenarios.file import Scenario

ORDER = 60
NPC_ABILITY = 3


def stage(month: Month, scenario: Scenario) -> None:
    places = [(key, rank) for key in month.tables[Army].regiments for rank in (Rank.COLONEL, Rank.LT_COLONEL)]
    for regiment, rank in (*places, (roster.GENERAL_STAFF, Rank.MARSHAL), (MERCENARIES, Rank.MAJOR)):
        for _ in range(roster.empty_places(month, regiment, rank)):
            npc = roster.commission(month, regiment, rank, NPC_ABILITY)
            npc.rank_since, npc.retires = month.date + -1, None
    staff_the_frontier(month, NPC_ABILITY)
    for man in month.world.all(Character):
        if man.whereabouts != "captive":
            man.horses = horses.horses_needed(month, man.regiment, man.rank)
