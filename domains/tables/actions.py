from typing import Annotated

from arcadia.engine.ranges import Count, Filled, Modifier, Name, Rate, Sous, StatusPoints, Throw, WeeksOfMonth, one_of
from arcadia.engine.tables import Figures, Table
from domains.models.holdings import Post

Agent = Annotated[str, one_of(*Post.values)]


class Action(Figures, frozen=True):
    name: Name
    undertaken_by: Annotated[tuple[Agent, ...], Filled]
    per_year: Count


class Adventuring(Figures, frozen=True):
    crowns_per_pip: Rate
    status: StatusPoints
    damage: Throw


class Actions(Table, frozen=True):
    weeks: WeeksOfMonth
    rule_bonus: Modifier
    replacement_cost: Sous
    replacement_penalty: Count
    adventuring: Adventuring
    actions: dict[str, Action]
