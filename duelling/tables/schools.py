from functools import cached_property

from arcadia.engine.ranges import Crowns, Name, Quarters, Rate, Score, WeeksOfMonth
from arcadia.engine.rows import key_from
from arcadia.engine.tables import Figures, Table


class Course(Figures, frozen=True):
    name: Name
    lowest: Score
    highest: Score
    gain: Quarters
    cost: Crowns = 0
    cost_per_level: Rate = 0

    ordered = {"lowest": "highest"}

    def takes(self, expertise: float) -> bool:
        return self.lowest <= expertise < self.highest

    def raises(self, expertise: float) -> float:
        return min(expertise + self.gain, self.highest)


class Schools(Table, frozen=True):
    teaching_weeks: WeeksOfMonth
    regimental_weapon: Course
    other_weapon: Course
    schools: dict[str, Course]

    @cached_property
    def spellings(self) -> dict[str, Course | str]:
        """The schools by key. One that a campaign has renamed also answers to its new name, which gives its key."""
        renamed = {key_from(school.name): key for key, school in self.schools.items()}
        return {**renamed, **{name.removeprefix("the-"): key for name, key in renamed.items()}, **self.schools}

    def school(self, spelling: str) -> Course:
        found = self.spellings[spelling]
        return self.schools[found] if isinstance(found, str) else found
