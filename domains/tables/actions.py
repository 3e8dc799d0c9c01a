from arcadia.engine.tables import Figures, Table


class Action(Figures, frozen=True):
    name: str
    undertaken_by: tuple[str, ...]
    per_year: int


class Adventuring(Figures, frozen=True):
    crowns_per_pip: int
    status: int
    damage: str


class Actions(Table, frozen=True):
    weeks: int
    rule_bonus: int
    replacement_cost: int
    replacement_penalty: int
    adventuring: Adventuring
    actions: dict[str, Action]
