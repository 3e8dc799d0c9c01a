from arcadia.engine.tables import Table


class Gambling(Table, frozen=True):
    most_bets: int
    status_for_win: int
    status_for_loss: int
    cut_percent: int
