from arcadia.engine.ranges import Level, Quarters, StatusPoints
from arcadia.engine.tables import Figures, Table


class Stakes(Figures, frozen=True):
    win: StatusPoints
    loss: StatusPoints


class Outcomes(Figures, frozen=True):
    friendly: Stakes
    neutral: Stakes
    enemy: Stakes


class Conduct(Figures, frozen=True):
    kill: StatusPoints
    accepting_wounded: StatusPoints
    surrender_unhurt: StatusPoints
    fighting_clergy: StatusPoints
    to_the_death: StatusPoints
    offering_weapons: StatusPoints
    finesse_made: StatusPoints
    finesse_suffered: StatusPoints
    kick: StatusPoints


class Gains(Figures, frozen=True):
    felled: Quarters
    win: Quarters
    loss: Quarters


class Lessons(Figures, frozen=True):
    equal_or_better: Gains
    weaker: Gains


class Duels(Table, frozen=True):
    highest_expertise: Level
    outcomes: Outcomes
    status: Conduct
    expertise: Lessons
