from arcadia.engine.ranges import Months, OnTwoDice, StatusPoints, Term
from arcadia.engine.tables import Table


class Abductions(Table, frozen=True):
    carried_off_on: OnTwoDice
    months_to_rescue: Term
    status_for_rescue: StatusPoints
    months_of_gratitude: Months
