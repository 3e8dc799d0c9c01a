from typing import Any

from characters.models import Character
from characters.month import Month
from society.models.offices import Office
from society.rules.influence import grant_favour
from society.rules.offices import establish_offices, offices_of, posts, seat
from society.tables.church import Church
from society.tables.offices import Offices
from turns.scenarios.file import Scenario, ScenarioError, known

ORDER = 10
NPC_ABILITY = 3


def stage(month: Month, scenario: Scenario) -> None:
    establish_offices(month)
    for post in month.world.all(Office):
        post.npc_ability = NPC_ABILITY
    for listed in scenario.characters:
        man = month.world.keyed(Character)[listed.name]
        man.church = known(listed.church, month.tables[Church].positions, "position in the church")
        if listed.office:
            install(month, man, listed.office)
        for level in listed.favours:
            grant_favour(month, man, level)


def install(month: Month, man: Character, spelling: str) -> None:
    table = month.tables[Offices]
    key = table.spelt.key(spelling) or known(spelling, table.kinds, "office")
    free = [Office(kind=key)] if table.kinds[key].unlimited else [p for p in posts(month, key) if not p.holder]
    if not free:
        raise ScenarioError(f"There is no room for {man} as another {table.kinds[key].name}.")
    seat(month, man, min(free, key=lambda post: post.unit != man.regiment))


def facts(month: Month, man: Character) -> dict[str, Any]:
    return {"office": next((post.kind for post in offices_of(month, man)), "")}
