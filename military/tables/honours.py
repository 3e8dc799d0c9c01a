from arcadia.engine.tables import Table


class Honours(Table, frozen=True):
    mention_status: str
    mention_months: int
    status_ever_after: int
    title_claim_at_mention: int
