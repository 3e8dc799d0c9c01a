from arcadia.engine.ranges import Positive, Share, StatusPoints
from arcadia.engine.tables import Table


class Gambling(Table, frozen=True):
    most_bets: Positive
    status_for_win: StatusPoints
    status_for_loss: StatusPoints
    cut_percent: Share
