from characters.models import Character, Rank, Whereabouts
from characters.month import Fixed, Month
from characters.tables.army import MERCENARIES, Army
from military.models.war import Mission
from military.rules import horses, roster
from military.rules.commissions import ladder
from military.rules.succession import staff_the_frontier
from turns.simulation.scenarios.file import Scenario, known

ORDER = 60
NPC_ABILITY = 3


def stage(month: Month, scenario: Scenario) -> None:
    for man in month.world.all(Character):
        if not man.rank or man.rank in month.tables[Army].general_staff:
            man.regiment = ""  # a chaplain's or a general's was named only to say where his post is
    places = [(key, rank) for key in month.tables[Army].regiments for rank in (Rank.COLONEL, Rank.LT_COLONEL)]
    for regiment, rank in (*places, (roster.GENERAL_STAFF, Rank.MARSHAL), (MERCENARIES, Rank.MAJOR)):
        for _ in range(roster.empty_places(month, regiment, rank)):
            npc = roster.commission(month, regiment, rank, NPC_ABILITY)
            npc.rank_since, npc.retires = month.date + -1, None
    staff_the_frontier(month, NPC_ABILITY)
    for man in month.world.all(Character):
        if man.whereabouts != Whereabouts.CAPTIVE:
            man.horses = horses.horses_needed(month, man.regiment, man.rank)
        if man.regiment in month.tables[Army].regiments:
            man.commission_price = highest_price(month, man)


def highest_price(month: Month, man: Character) -> int:
    """An officer is taken to have bought every rank that is for sale, up to his own."""
    return max(terms.price for terms in ladder(month, man.regiment, "", man.rank).values())


def fixed_by(scenario: Scenario) -> Fixed:
    """Its map is only what it lists, and its `[front]` holds for every command."""
    if not (front := scenario.front):
        return Fixed(map=True)
    spelt = front.deployment.replace(" ", "-")
    mission = Mission.FIELD_OPERATIONS if spelt == "field" else known(spelt, Mission.values, "deployment")
    return Fixed(mission, front.result or 0, map=True)
