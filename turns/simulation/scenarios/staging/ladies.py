from typing import Any

from characters.models import Character
from characters.month import Month
from society.models.ladies import Lady
from society.rules.ladies import attach, mistress_of
from society.tables.clubs import Clubs
from turns.simulation.scenarios.file import Scenario, ScenarioError, known

ORDER = 10


def stage(month: Month, scenario: Scenario) -> None:
    ladies = month.world.keyed(Lady)
    for her in scenario.ladies:
        if her.name in ladies:
            raise ScenarioError(f"Two ladies are named {her.name}.")
        traits = {"beautiful": her.beautiful, "influential": her.influential, "wealthy": her.wealthy}
        month.world.put(Lady(name=her.name, social_level=her.sl, **traits), her.name)
    for listed in scenario.characters:
        man = month.world.keyed(Character)[listed.name]
        man.club = known(listed.club, month.tables[Clubs].clubs, "club")
        if lady := ladies.get(known(listed.mistress, ladies, "lady")):
            if lady.lover:
                raise ScenarioError(f"{lady} cannot be the mistress of both {lady.lover} and {man}.")
            attach(month, lady, man)
            lady.since = man.arrived


def facts(month: Month, man: Character) -> dict[str, Any]:
    return {"mistress": str(mistress_of(month, man) or "")}
