from typing import Annotated

from arcadia.engine.dice import Target
from arcadia.engine.orders import Pick
from characters.models import Character
from characters.month import Month
from characters.order import Affair, Preview, Refusal
from society.rules.clergy import a_layman
from society.rules.missions import MISSION_FIELD, embark, risk_of_death
from society.tables.missions import Missions


class Mission(Affair, frozen=True):
    """Leave Paris at once to preach abroad. Your weeks lapse; your pay and status from the church go on."""

    label = "Go on a mission"

    location: Annotated[str, Pick(lambda month: month.tables[Missions].locations, "mission field")] = ""

    @classmethod
    def lacks(cls, month: Month, man: Character) -> Refusal:
        return "You are too ill to travel." if man.ill else a_layman(month, man)

    def field(self, month: Month, man: Character) -> str:
        return self.location or str(MISSION_FIELD.of(month, man))

    def preview(self, month: Month, man: Character) -> Preview:
        table = month.tables[Missions]
        location = table.locations[self.field(month, man)]
        risks = f"{risk_of_death(location):.0%} die there, and {Target(location.loot).chance:.0%} of the rest find loot"
        return Preview(note=f"{table.months} months in {location.name}: {risks}. Coming home brings {table.status} SP.")

    def carry_out(self, month: Month, man: Character) -> None:
        embark(month, man, self.field(month, man))
