"""A race, laid out to be drawn: where each rider stands after each leg."""

from itertools import accumulate
from typing import NamedTuple

from society.proceedings import Result, Showing

WIDTH, START, POST, LANE = 320, 28, 312, 40
SECONDS_A_LEG = 2


class Lane(NamedTuple):
    showing: Showing
    y: int
    #: At the start, and after each leg.
    marks: list[int]

    @property
    def falls_at(self) -> int:
        return len(self.showing.scores) * SECONDS_A_LEG


class Course(NamedTuple):
    lanes: list[Lane]
    seconds: int
    height: int
    width: int = WIDTH
    post: int = POST


def course_of(race: Result) -> Course:
    """The lanes go by name, so that they do not give the result away."""
    legs = max(len(each.scores) for each in race.showings) or 1
    furthest = max(each.total for each in race.showings) or 1
    lanes = []
    for at, showing in enumerate(sorted(race.showings, key=lambda each: each.name)):
        covered = accumulate(showing.scores + (0,) * (legs - len(showing.scores)), initial=0)
        marks = [START + (POST - START) * each // furthest for each in covered]
        lanes.append(Lane(showing, (at + 1) * LANE - 12, marks))
    return Course(lanes, legs * SECONDS_A_LEG, len(lanes) * LANE)
