from typing import Annotated

from msgspec import Meta

from characters.models import Character
from characters.month import Month
from characters.sheet import Part
from characters.tables.army import FRONTIER, MERCENARIES
from military.rules.chances import Prospect, in_words
from military.rules.formation import level_of_unit
from military.rules.marching import expected_tour, summer_tour
from military.rules.targets import Conduct
from military.rules.tours import new_tour

MOST = 3
Degree = Annotated[int, Meta(ge=0, le=MOST)]
COMPARED = {
    Conduct(): "Doing no more than your duty",
    Conduct(bravery=MOST): f"With bravery {MOST}",
    Conduct(poltroonery=MOST): f"With poltroonery {MOST}",
}


class AtTheFront(Part, frozen=True):
    """How you conduct yourself in any battle this month."""

    key = "front"
    label = "In battle"

    bravery: Annotated[Degree, Meta(description="Each point makes death, a mention and promotion likelier.")] = 0
    poltroonery: Annotated[
        Degree, Meta(description="Each point makes death less likely. You get no plunder, and may be seen.")
    ] = 0
    decline_promotion: Annotated[bool, Meta(description="Take a mention in its place.")] = False

    def __post_init__(self) -> None:
        if self.bravery and self.poltroonery:
            raise ValueError("Choose bravery or poltroonery, not both")

    @property
    def conduct(self) -> Conduct:
        return Conduct(self.bravery, self.poltroonery, self.decline_promotion)

    @classmethod
    def concerns(cls, month: Month, man: Character) -> bool:
        may_volunteer_into_battle = month.switches.battles == "monthly" and not man.church
        return bool(man.rank) or may_volunteer_into_battle or expected_tour(month, man) is not None

    def advice(self, month: Month, man: Character) -> list[str]:
        tour = expected_tour(month, man) or summer_tour(month, man)
        condition = "" if tour else "If you volunteer, "
        if not tour and man.regiment == MERCENARIES:
            tour, condition = new_tour(man, MERCENARIES, month.date.season_start), "If the company fights, "
        tour = tour or new_tour(man, FRONTIER, month.date)
        if not level_of_unit(month, tour.unit):
            return []
        prospect = Prospect(month, tour)
        where = f"{condition}your next battle is in {prospect.date}, with the {prospect.command.full_name}."
        lines = [where[0].upper() + where[1:], f"As ordered: {in_words(month, prospect.chances(self.conduct))}."]
        for conduct, name in COMPARED.items():
            if conduct[:2] != self.conduct[:2] and not (conduct.poltroonery and tour.unit == MERCENARIES):
                other = conduct._replace(decline_promotion=self.decline_promotion)
                lines.append(f"{name}: {in_words(month, prospect.chances(other))}.")
        return lines
