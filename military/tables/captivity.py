from typing import Annotated

from msgspec import Meta

from arcadia.engine.tables import Table


class Captivity(Table, frozen=True):
    loot_lost_percent_per_pip: int
    months: int
    released_on: int
    falls_ill_on: int
    ransom_per_level: int
    ransom_rise_per_level: int
    ransom_accepted_on: int
    #: Each season's prisoners go to the next of these.
    fortresses: Annotated[tuple[str, ...], Meta(min_length=1)]
