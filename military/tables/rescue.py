from arcadia.engine.tables import Band, Table


class Raid(Band, frozen=True):
    name: str
    #: If it succeeds, those rescued roll for death too.
    succeeds: bool
    death_on: int
    captured_on: tuple[int, ...] = ()


class Rescuing(Table, frozen=True):
    large_party_from: int
    large_party: int
    able_leader_from: int
    able_leader: int
    escape_planned: int
    raids: tuple[Raid, ...]
