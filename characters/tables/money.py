from arcadia.engine.ranges import Months, Name, OnTwoDice, Percent, Rate, Share, Term
from arcadia.engine.tables import Band, Table


class Wealth(Band, frozen=True):
    name: Name


class Money(Table, frozen=True):
    credit_per_level: Rate
    interest_percent: Percent
    loan_months: Term
    most_repaid_percent: Percent
    newcomer_months: Months
    bequest_percent: Share
    loan_taken_on: OnTwoDice
    wealth: tuple[Wealth, ...]
