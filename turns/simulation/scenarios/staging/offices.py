from typing import Any

from characters.models import Character
from characters.month import Month
from society.models.influence import Favour
from society.models.offices import Office
from society.orders.appointments import Apply
from society.rules.appointments import attach_aides
from society.rules.candidates import own_unit, wants
from society.rules.church import ordain_npcs
from society.rules.influence import grant_favour
from society.rules.offices import establish_offices, offices_of, posts, seat, terms_of
from society.tables.church import Church
from society.tables.offices import Offices
from turns.simulation.scenarios.file import Scenario, ScenarioError, known

ORDER = 10
NPC_ABILITY = 3


def stage(month: Month, scenario: Scenario) -> None:
    establish_offices(month)
    for listed in scenario.characters:
        man = month.world.keyed(Character)[listed.name]
        man.church = known(listed.church, month.tables[Church].positions, "position in the church")
        if listed.office:
            install(month, man, listed.office)
        for level in listed.favours:
            grant_favour(month, man, level)
    attach_aides(month)
    ordain_npcs(month)
    for post in month.world.all(Office):
        post.npc_ability = NPC_ABILITY


def install(month: Month, man: Character, spelling: str) -> None:
    """In his own unit, or else in the grandest post of that kind that he is fit for."""
    table = month.tables[Offices]
    key = table.spelt.key(spelling) or known(spelling, table.kinds, "office")
    kind, unit = table.kinds[key], own_unit(month, man, table.kinds[key])
    free = [Office(kind=key)] if kind.unlimited else [post for post in posts(month, key) if not post.holder]
    if not free:
        raise ScenarioError(f"There is no room for {man} as another {kind.name}.")

    def distance(post: Office) -> tuple[bool, int, int]:
        return (
            post.unit != unit,
            sum(want.steps or 0 for want in wants(month, man, post)),
            -terms_of(month, post).status,
        )

    seat(month, man, min(free, key=distance))


def as_written(month: Month, scenario: Scenario) -> dict[str, str]:
    """How the file spells each office that it names, so that its facts answer in the same words."""
    applied = (each.office for sheet in month.sheets.values() for each in sheet.affairs if isinstance(each, Apply))
    spellings = [*applied, *(listed.office for listed in scenario.characters)]
    return {month.tables[Offices].spelt.key(each): each for each in spellings if each}


def facts(month: Month, man: Character) -> dict[str, Any]:
    return {
        "office": next((post.kind for post in offices_of(month, man)), ""),
        "favours": " ".join(map(str, sorted(favour.level for favour in month.world.where(Favour, man=man)))),
    }
