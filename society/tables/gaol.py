from arcadia.engine.ranges import Term
from arcadia.engine.tables import Table


class Gaol(Table, frozen=True):
    months_for_unpaid_fine: Term
