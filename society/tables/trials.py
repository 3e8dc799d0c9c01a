from typing import Literal

from arcadia.engine.tables import Band, Figures, Table


class Sentence(Figures, frozen=True):
    death: bool = False
    gaol_months: int = 0
    frontier_months: int = 0
    #: Times one die.
    fine_per_pip: int = 0
    confiscation: bool = False
    loses_level: bool = False
    loses_appointments: bool = False
    dismissed: bool = False


class Law(Figures, frozen=True):
    guilty_on: int
    sentence: Sentence


class Station(Band, frozen=True):
    """The law for men of these social levels. The King's mercy turns a serious sentence into the minor one."""

    minor: Law
    serious: Law


class Offence(Figures, frozen=True):
    #: It follows “charged with”.
    name: str
    gravity: Literal["minor", "serious"]


class Statute(Law, frozen=True):
    """An offence with a law of its own, whatever the level of the accused."""

    name: str
    commuted: Sentence | None = None


class Trials(Table, frozen=True):
    lowest_level_tried: int
    witnesses_a_side: int
    per_witness: int
    per_clergyman: int
    actually_guilty: int
    mercy_on: int
    acquittal_costs: int
    commissioners_share_percent: int
    confiscated_horse_fetches: int
    #: The office that tries each gravity of offence, and the statutes.
    judges: dict[Literal["minor", "serious", "statute"], str]
    offences: dict[str, Offence]
    stations: tuple[Station, ...]
    statutes: dict[str, Statute]
