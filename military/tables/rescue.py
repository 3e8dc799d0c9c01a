from arcadia.engine.ranges import Modifier, OnTwoDice, Positive, Score
from arcadia.engine.tables import Band, Table


class Raid(Band, frozen=True):
    name: str
    #: If it succeeds, those rescued roll for death too.
    succeeds: bool
    death_on: OnTwoDice
    captured_on: tuple[OnTwoDice, ...] = ()


class Rescuing(Table, frozen=True):
    large_party_from: Positive
    large_party: Modifier
    able_leader_from: Score
    able_leader: Modifier
    escape_planned: Modifier
    raids: tuple[Raid, ...]
