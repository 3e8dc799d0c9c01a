from arcadia.engine.ranges import Crowns, OnOneDie, Rate, Share
from arcadia.engine.tables import Table


class Bawdyhouses(Table, frozen=True):
    cost_per_level: Rate
    escapes_footpads_on: OnOneDie
    stolen_percent: Share
    most_stolen: Crowns
