from typing import Annotated, Literal

from arcadia.engine.ranges import Count, Months, Needed, WeeksOfMonth, one_of
from arcadia.engine.tables import Figures, Table
from characters.tables.references import RankKey

Penalty = Literal["A", "B", "C", "D", "E", "F", "G", "H"]


Column = Annotated[str, one_of("junior", "middle", "senior", "staff", "chaplain")]


class Article(Figures, frozen=True):
    guilty_on: Needed
    penalties: tuple[Penalty, ...]


class CourtsMartial(Table, frozen=True):
    months_as_private: Months
    months_in_rank: Months
    weeks_of_duty: WeeksOfMonth
    #: In SP, when a man whom he reported is cleared.
    acquittal_costs_accuser: Count
    #: For how long drink, a duel or a missed duty makes a man actually guilty.
    months_a_lapse_counts: Months
    #: The column of the table that each rank reads. A clergyman reads `chaplain`.
    columns: dict[RankKey, Column]
    #: Where penalty E takes a man further than the next rank down.
    demoted_to: dict[RankKey, RankKey]
    #: Where penalty F also costs a rank.
    stripped_to: dict[RankKey, RankKey]
    #: By offence, then by column. With no entry there is no case to answer.
    charges: dict[str, dict[Column, Article]]
