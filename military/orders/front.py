from typing import Annotated

from msgspec import Meta

from characters.models import Character
from characters.month import Month
from characters.sheet import Part
from military.rules.marching import expected_tour
from military.rules.targets import Conduct

MOST = 3
Degree = Annotated[int, Meta(ge=0, le=MOST)]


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
        may_fight = bool(man.rank) or (month.switches.battles == "monthly" and not man.church)
        return (man.in_paris and may_fight) or expected_tour(month, man) is not None
