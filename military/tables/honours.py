from arcadia.engine.ranges import Months, Positive, StatusPoints, Throw
from arcadia.engine.tables import Table


class Honours(Table, frozen=True):
    mention_status: Throw
    mention_months: Months
    status_ever_after: StatusPoints
    title_claim_at_mention: Positive
