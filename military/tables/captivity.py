from typing import Annotated

from arcadia.engine.ranges import Filled, OnOneDie, Rate, ShortName, Term, between
from arcadia.engine.tables import Table


class Captivity(Table, frozen=True):
    loot_lost_percent_per_pip: Annotated[int, between(0, 16)]
    months: Term
    released_on: OnOneDie
    falls_ill_on: OnOneDie
    ransom_per_level: Rate
    ransom_rise_per_level: Rate
    ransom_accepted_on: OnOneDie
    #: Each season's prisoners go to the next of these.
    fortresses: Annotated[tuple[ShortName, ...], Filled]
