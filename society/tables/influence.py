from arcadia.engine.tables import Band, Table


class Personal(Band, frozen=True):
    favour: int = 0


class Mistress(Band, frozen=True):
    favour: int = 0
    if_influential: int = 0


class Influence(Table, frozen=True):
    #: On 1d6: a bribe is reported on this or less, and pocketed on anything more up to the second.
    reported_on: int
    pocketed_on: int
    #: The price of each level, from 1.
    bribes: tuple[int, ...]
    personal: tuple[Personal, ...]
    mistress: tuple[Mistress, ...]
    #: The level of favour that moves each rank, office and position in the church.
    required: dict[str, int]
