from typing import Annotated

from msgspec import Meta

from arcadia.engine.ranges import Filled, between, key_of
from arcadia.engine.tables import Figures, Table
from characters.tables.references import BrigadeKey
from military.models.war import Mission


class Commitment(Figures, frozen=True):
    brigades: Annotated[tuple[BrigadeKey, ...], Filled]
    #: The numbers from which the marshal may choose.
    divisions: Annotated[tuple[Annotated[int, between(1, 5)], ...], Filled]
    armies: Annotated[tuple[Annotated[int, between(1, 5)], ...], Filled]


class Plans(Table, frozen=True):
    commitments: Annotated[tuple[Commitment, ...], Meta(min_length=1)]
    #: Each brigade's mission in each column.
    deployments: dict[Annotated[str, key_of("army.brigades", also=("frontier",))], tuple[Mission, ...]]
    tied_mission: Mission

    @property
    def columns(self) -> range:
        return range(1, len(self.commitments) + 1)

    @property
    def most_divisions(self) -> int:
        return max(max(each.divisions, default=1) for each in self.commitments)

    def commitment(self, column: int) -> Commitment:
        return self.commitments[min(max(column, 1), len(self.commitments)) - 1]

    def mission(self, brigade: str, column: int) -> Mission:
        row = self.deployments.get(brigade) or (self.tied_mission,)
        return row[min(max(column, 1), len(row)) - 1]
