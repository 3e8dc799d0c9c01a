from arcadia.engine.ranges import Modifier, Needed, OnOneDie, Rate
from arcadia.engine.tables import Band, Figures, Table


class Prospect(Band, frozen=True):
    needed: Needed


class Obstacle(Figures, frozen=True):
    modifier: Modifier
    fails_on: OnOneDie


class Courting(Table, frozen=True):
    cost_per_level: Rate
    fails_on: OnOneDie
    per_gift: Modifier
    for_duel_won: Modifier
    for_rescuer: Modifier
    discreet_on: OnOneDie
    prospects: tuple[Prospect, ...]
    mistress: Obstacle
    engaged: Obstacle
    wife: Obstacle
