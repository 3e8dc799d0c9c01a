from typing import Literal

from arcadia.engine.tables import Figures, Table

Penalty = Literal["A", "B", "C", "D", "E", "F", "G", "H"]


class Article(Figures, frozen=True):
    guilty_on: int
    penalties: tuple[Penalty, ...]


class CourtsMartial(Table, frozen=True):
    months_as_private: int
    months_in_rank: int
    weeks_of_duty: int
    #: The column of the table that each rank reads. A clergyman reads `chaplain`.
    columns: dict[str, str]
    #: Where penalty E takes a man further than the next rank down.
    demoted_to: dict[str, str]
    #: Where penalty F also costs a rank.
    stripped_to: dict[str, str]
    #: By offence, then by column. With no entry there is no case to answer.
    charges: dict[str, dict[str, Article]]
