from arcadia.engine.tables import Band, Figures, Table


class Prospect(Band, frozen=True):
    needed: int


class Obstacle(Figures, frozen=True):
    modifier: int
    fails_on: int


class Courting(Table, frozen=True):
    cost_per_level: int
    fails_on: int
    per_gift: int
    for_duel_won: int
    for_rescuer: int
    discreet_on: int
    prospects: tuple[Prospect, ...]
    mistress: Obstacle
    engaged: Obstacle
    wife: Obstacle
