from arcadia.engine.ranges import Months, Needed
from arcadia.engine.tables import Table


class Arrests(Table, frozen=True):
    denunciation_heeded_on: Needed
    months_between_arrests: Months
    months_a_misdeed_is_remembered: Months
