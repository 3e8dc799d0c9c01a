from arcadia.engine.tables import Figures, Table


class Spoil(Figures, frozen=True):
    name: str
    sous: int = 0
    loyalty: int = 0
    prestige_items: int = 0


class Raids(Table, frozen=True):
    scouting_cost: int
    rounds: int
    lead_percent_per_point: int
    greatest_lead_bonus: int
    bonus_per_defences: int
    garrison_percent: int
    margin_per_upgrade: int
    difficulty_dice: int
    armour_per_downgrade: int
    wounds_per_margin: int
    unopposed_margin: int
    relationship_lost: int
    winners_status: int
    perfidy_relationship_lost: int
    perfidy_status_lost: int
    #: By suit, and for a `joker`.
    spoils: dict[str, Spoil]
