from typing import Annotated

from msgspec import Meta

from arcadia.engine.tables import Band, Figures, Table
from characters.tables.army import Modifiers

Six = Meta(min_length=6, max_length=6)
Result = Annotated[int, Meta(ge=1, le=6)]


class Outcome(Figures, frozen=True):
    """The targets of the four rolls. With no `plunder` there is none to be had."""

    death: int
    mention: int
    promotion: int
    plunder: int | None = None
    dice: str = "1d6"
    crowns: int = 0


class Ability(Band, frozen=True):
    results: Annotated[tuple[Result, ...], Six]


class Pressure(Band, frozen=True):
    ability: int


class Effect(Figures, frozen=True):
    battalion: Modifiers
    higher: Modifiers


class Poltroonery(Band, frozen=True):
    keeps_honours: bool = False
    loses_level: bool = False
    court_martial: bool = False


class Learning(Figures, frozen=True):
    #: He gains if his ability and the result together come to less than this.
    outdone_below: int
    gain: float
    able_from: int
    #: What a man of `able_from` or more gains by results 1, 2…
    able_gains: tuple[float, ...]
    routed_on: int
    loss: float


class Front(Table, frozen=True):
    stand_in_ability: int
    adjutant_lead: int
    adjutant_bonus: int
    worse_by: int
    title_better_by: int
    fields: Annotated[tuple[str, ...], Meta(min_length=1)]
    results: tuple[Ability, ...]
    higher_command: tuple[Pressure, ...]
    poltroonery: tuple[Poltroonery, ...]
    chaplain: Modifiers
    better: Effect
    worse: Effect
    learning: Learning
    #: By level of command: the worst result that earns a claim to a title, and the best that is gross incompetence.
    title_on: dict[str, int]
    incompetent_on: dict[str, int]
    commands: dict[str, Modifiers]
    ranks: dict[str, Modifiers]
    outcomes: dict[str, Annotated[tuple[Outcome, ...], Six]]
