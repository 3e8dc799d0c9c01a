from arcadia.engine.tables import Figures, Table


class Temper(Figures, frozen=True):
    name: str
    #: The troops with which he starts, if any, and those that he hires.
    garrison: tuple[str, ...]
    hires: str
    #: How often he thinks of each course: build, arm, rule, court, treat, agitate, raid, please and pray.
    leanings: dict[str, int]


class Lords(Table, frozen=True):
    thoughts: int
    raids_at_relationship: int
    restless_at_loyalty: int
    keeps_at_most: int
    builds: tuple[str, ...]
    tempers: dict[str, Temper]
