from typing import Annotated

from arcadia.engine.ranges import ShortName, length
from arcadia.engine.tables import Table


class Names(Table, frozen=True):
    men: Annotated[tuple[ShortName, ...], length(2, 500)]
    ladies: Annotated[tuple[ShortName, ...], length(2, 500)]
    families: Annotated[tuple[ShortName, ...], length(2, 500)]
