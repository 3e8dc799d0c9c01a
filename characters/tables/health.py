from arcadia.engine.tables import Band, Table


class Injury(Band, frozen=True):
    name: str
    fatal: bool = False
    strength: int = 0
    expertise: int = 0
    constitution: int = 0


class Health(Table, frozen=True):
    healing_per_constitution: int
    healing_at_rest: int
    healing_at_monastery: int
    heals_in_gaol: bool
    monastery_cost_per_level: int
    lowest_ability: int
    falls_ill_on: int
    falls_ill_after_bawdyhouse_on: int
    recovers_on: int
    recovers_at_monastery_on: int
    weakens_on: int
    death_table: tuple[Injury, ...]
