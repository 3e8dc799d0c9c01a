from typing import Annotated

from arcadia.engine.ranges import Count, Few, Positive, Share, Sous, StatusPoints, between
from arcadia.engine.tables import Figures, Table


class Spoil(Figures, frozen=True):
    name: str
    sous: Sous = 0
    loyalty: Few = 0
    prestige_items: Few = 0


class Raids(Table, frozen=True):
    scouting_cost: Sous
    rounds: Annotated[int, between(1, 20)]
    lead_percent_per_point: Positive
    greatest_lead_bonus: Few
    bonus_per_defences: Few
    garrison_percent: Share
    margin_per_upgrade: Positive
    difficulty_dice: Few
    armour_per_downgrade: Positive
    wounds_per_margin: Positive
    unopposed_margin: Count
    relationship_lost: Count
    winners_status: StatusPoints
    perfidy_relationship_lost: Count
    perfidy_status_lost: Count
    #: By suit, and for a `joker`.
    spoils: dict[str, Spoil]
