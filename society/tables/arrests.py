from arcadia.engine.tables import Table


class Arrests(Table, frozen=True):
    denunciation_heeded_on: int
    months_between_arrests: int
    months_a_misdeed_is_remembered: int
