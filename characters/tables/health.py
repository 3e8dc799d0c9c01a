from arcadia.engine.ranges import Count, Few, Level, OnOneDie, OnTwoDice, Rate, Score
from arcadia.engine.tables import Band, Table


class Injury(Band, frozen=True):
    name: str
    fatal: bool = False
    strength: Score = 0
    expertise: Score = 0
    constitution: Score = 0


class Health(Table, frozen=True):
    healing_per_constitution: Count
    healing_at_rest: Count
    healing_at_monastery: Count
    heals_in_gaol: bool
    monastery_cost_per_level: Rate
    lowest_ability: Level
    falls_ill_on: OnTwoDice
    falls_ill_after_bawdyhouse_on: OnTwoDice
    recovers_on: OnOneDie
    recovers_at_monastery_on: OnOneDie
    easier_per_failed_recovery: Few
    weakens_on: OnOneDie
    death_table: tuple[Injury, ...]
