from arcadia.engine.tables import Figures, Table


class Province(Figures, frozen=True):
    name: str
    holdings: tuple[str, str, str, str]
    mountainous: bool = False


class Provinces(Table, frozen=True):
    at_first: int
    kept_for_sale: int
    provinces: tuple[Province, ...]
    settlement_stems: tuple[str, ...]
    settlement_endings: tuple[str, ...]

    def __post_init__(self) -> None:
        if not (self.provinces and self.settlement_stems and self.settlement_endings):
            raise ValueError("The map needs at least one province, and names for its settlements")
