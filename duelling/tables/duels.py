from arcadia.engine.tables import Figures, Table


class Stakes(Figures, frozen=True):
    win: int
    loss: int


class Outcomes(Figures, frozen=True):
    friendly: Stakes
    neutral: Stakes
    enemy: Stakes


class Conduct(Figures, frozen=True):
    kill: int
    accepting_wounded: int
    surrender_unhurt: int
    fighting_clergy: int
    to_the_death: int
    offering_weapons: int
    finesse_made: int
    finesse_suffered: int
    kick: int


class Gains(Figures, frozen=True):
    felled: float
    win: float
    loss: float


class Lessons(Figures, frozen=True):
    equal_or_better: Gains
    weaker: Gains


class Duels(Table, frozen=True):
    highest_expertise: int
    outcomes: Outcomes
    status: Conduct
    expertise: Lessons
