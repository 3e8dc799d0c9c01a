from arcadia.engine.tables import Table


class Names(Table, frozen=True):
    men: tuple[str, ...]
    ladies: tuple[str, ...]
    families: tuple[str, ...]
