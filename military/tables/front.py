from typing import Annotated

from msgspec import Meta

from arcadia.engine.ranges import (
    Few,
    Filled,
    Halves,
    Level,
    Modifier,
    Needed,
    OnOneDie,
    Rate,
    Score,
    ShortName,
    Throw,
    between,
)
from arcadia.engine.tables import Band, Figures, Table
from characters.tables.army import Modifiers
from characters.tables.references import RankKey

Six = Meta(min_length=6, max_length=6)
Result = Annotated[int, between(1, 6)]


class Outcome(Figures, frozen=True):
    """The targets of the four rolls. With no `plunder` there is none to be had."""

    death: Needed
    mention: Needed
    promotion: Needed
    plunder: Needed | None = None
    dice: Throw = "1d6"
    crowns: Rate = 0


class Ability(Band, frozen=True):
    results: Annotated[tuple[Result, ...], Six]


class Pressure(Band, frozen=True):
    ability: Modifier


class Effect(Figures, frozen=True):
    battalion: Modifiers
    higher: Modifiers


class Poltroonery(Band, frozen=True):
    keeps_honours: bool = False
    loses_level: bool = False
    court_martial: bool = False


class Learning(Figures, frozen=True):
    #: He gains if his ability and the result together come to less than this.
    outdone_below: Score
    gain: Halves
    able_from: Score
    #: What a man of `able_from` or more gains by results 1, 2…
    able_gains: tuple[Halves, ...]
    routed_on: OnOneDie
    loss: Halves


class Front(Table, frozen=True):
    stand_in_ability: Level
    adjutant_lead: Score
    adjutant_bonus: Modifier
    worse_by: Few
    title_better_by: Few
    fields: Annotated[tuple[ShortName, ...], Filled]
    results: tuple[Ability, ...]
    higher_command: tuple[Pressure, ...]
    poltroonery: tuple[Poltroonery, ...]
    chaplain: Modifiers
    better: Effect
    worse: Effect
    learning: Learning
    #: By level of command: the worst result that earns a claim to a title, and the best that is gross incompetence.
    title_on: dict[str, OnOneDie]
    incompetent_on: dict[str, OnOneDie]
    commands: dict[str, Modifiers]
    ranks: dict[RankKey, Modifiers]
    outcomes: dict[str, Annotated[tuple[Outcome, ...], Six]]
