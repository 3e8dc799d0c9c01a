from typing import Annotated, Literal

from arcadia.engine.events import listed
from arcadia.engine.ranges import Count, Crowns, Few, Level, Modifier, Months, Name, Needed, Rate, Share, key_of
from arcadia.engine.tables import Band, Figures, Table


def months(count: int) -> str:
    return "a month" if count == 1 else f"{count} months"


class Sentence(Figures, frozen=True):
    death: bool = False
    gaol_months: Months = 0
    frontier_months: Months = 0
    #: Times one die.
    fine_per_pip: Rate = 0
    confiscation: bool = False
    seizes_tax: bool = False
    loses_level: bool = False
    loses_appointments: bool = False
    dismissed: bool = False

    def __str__(self) -> str:
        parts = {
            "death": self.death,
            f"a fine of {self.fine_per_pip} to {6 * self.fine_per_pip:,} crowns": self.fine_per_pip,
            "the confiscation of all property": self.confiscation,
            "the seizure of the tax": self.seizes_tax,
            f"{months(self.gaol_months)} in gaol": self.gaol_months,
            f"{months(self.frontier_months)} at the frontier": self.frontier_months,
            "dismissal from the King’s service": self.dismissed,
            "the loss of all appointments": self.loses_appointments,
            "the loss of a social level": self.loses_level,
        }
        return listed([words for words, applies in parts.items() if applies]) or "a reprimand"


class Law(Figures, frozen=True):
    guilty_on: Needed
    sentence: Sentence


class Station(Band, frozen=True):
    """The law for men of these social levels. The King's mercy turns a serious sentence into the minor one."""

    minor: Law
    serious: Law


class Offence(Figures, frozen=True):
    #: It follows “charged with”.
    name: Name
    gravity: Literal["minor", "serious"]


class Statute(Law, frozen=True):
    """An offence with a law of its own, whatever the level of the accused."""

    name: Name
    commuted: Sentence | None = None


Judge = Annotated[str, key_of("offices.kinds", also={"king": "The King"})]


class Judges(Figures, frozen=True):
    """The office that tries each gravity of offence, and the one that tries statutes and tax."""

    minor: Judge
    serious: Judge
    statute: Judge


class Trials(Table, frozen=True):
    lowest_level_tried: Level
    witnesses_a_side: Few
    per_witness: Modifier
    per_clergyman: Modifier
    actually_guilty: Modifier
    mercy_on: Needed
    acquittal_costs: Count
    commissioners_share_percent: Share
    confiscated_horse_fetches: Crowns
    judges: Judges
    offences: dict[str, Offence]
    stations: tuple[Station, ...]
    statutes: dict[str, Statute]
