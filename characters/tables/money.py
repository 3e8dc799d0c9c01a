from arcadia.engine.tables import Band, Table


class Wealth(Band, frozen=True):
    name: str


class Money(Table, frozen=True):
    credit_per_level: int
    interest_percent: int
    loan_months: int
    newcomer_months: int
    bequest_percent: int
    loan_taken_on: int
    wealth: tuple[Wealth, ...]
