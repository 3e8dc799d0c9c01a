from typing import Annotated

from arcadia.engine.ranges import ShortName, between
from arcadia.engine.rows import key_from
from arcadia.engine.tables import Figures, Table


def province_key(name: str) -> str:
    return key_from(name) or name.encode().hex()


class Province(Figures, frozen=True):
    name: ShortName
    holdings: tuple[ShortName, ShortName, ShortName, ShortName]
    mountainous: bool = False
    #: It is drawn without waiting for the map to grow.
    at_once: bool = False

    @property
    def key(self) -> str:
        return province_key(self.name)


class Provinces(Table, frozen=True):
    at_first: Annotated[int, between(1, 20)]
    kept_for_sale: Annotated[int, between(0, 20)]
    provinces: tuple[Province, ...]
    settlement_stems: tuple[ShortName, ...]
    settlement_endings: tuple[ShortName, ...]

    def __post_init__(self) -> None:
        if not (self.provinces and self.settlement_stems and self.settlement_endings):
            raise ValueError("The map needs at least one province, and names for its settlements")
