"""The order of battle: who leads each command, who is on its staff and who is in its ranks."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field

from characters.models import Character, Rank
from characters.month import Month
from characters.tables.army import FRONTIER
from military.models.regiments import Officer
from military.models.war import Mission, Tour
from military.rules import roster
from military.rules.formation import Level
from military.tables.plans import Plans
from society.models.offices import Office


@dataclass(eq=False, slots=True)
class Soldier:
    """A character, an NPC officer, the NPC in an office, or a nameless stand-in."""

    who: Character | Officer | Office | None
    name: str
    rank: str
    ability: int
    #: His office in the field, if he has one.
    post: Office | None = None
    #: Only a character has one.
    tour: Tour | None = None

    @property
    def seniority(self) -> tuple[int, bool, int, int, str]:
        if isinstance(self.who, Character | Officer):
            return -Rank.grade(self.rank), *roster.seniority(self.who)[1:]
        return -Rank.grade(self.rank), True, 0, 0, self.name

    @property
    def titled(self) -> str:
        return f"{roster.rank_name(self.rank)} {self.name}" if self.who else self.name

    @property
    def is_chaplain(self) -> bool:
        return not self.rank

    @property
    def is_lent_to_the_frontier(self) -> bool:
        return self.tour is not None and self.tour.unit == FRONTIER


@dataclass(eq=False, slots=True)
class Command:
    unit: str
    name: str
    level: Level
    #: The row of Force Deployment that a brigade, or anything below one, reads.
    brigade: str = ""
    #: Of a regiment and its battalions.
    regiment: str = ""
    superior: "Command | None" = None
    parts: list["Command"] = field(default_factory=list)
    commander: Soldier | None = None
    adjutant: Soldier | None = None
    staff: list[Soldier] = field(default_factory=list)
    ranks: list[Soldier] = field(default_factory=list)
    mission: str = ""
    result: int = 0

    def holding(self, parts: Iterable["Command"]) -> "Command":
        self.parts = list(parts)
        for part in self.parts:
            part.superior = self
        return self

    def downward(self) -> Iterator["Command"]:
        """Itself, and each command before those under it."""
        yield self
        for part in self.parts:
            yield from part.downward()

    @property
    def above(self) -> list["Command"]:
        """From the highest down to its own superior."""
        return [*self.superior.above, self.superior] if self.superior else []

    @property
    def soldiers(self) -> list[Soldier]:
        return [each for each in (self.commander, self.adjutant, *self.staff, *self.ranks) if each]

    @property
    def full_name(self) -> str:
        return (
            f"{self.name} of the {self.superior.name}" if self.level is Level.BATTALION and self.superior else self.name
        )


def mission_under(month: Month, command: Command, column: int) -> Mission:
    """A division or an army does what most of its parts do."""
    table = month.tables[Plans]
    if command.level <= Level.BRIGADE:
        return table.mission(command.brigade, column)
    missions = [mission_under(month, part, column) for part in command.parts]
    most = {each for each in missions if missions.count(each) == max(map(missions.count, missions))}
    return most.pop() if len(most) == 1 else table.tied_mission
