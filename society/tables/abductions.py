from arcadia.engine.tables import Table


class Abductions(Table, frozen=True):
    carried_off_on: int
    months_to_rescue: int
    status_for_rescue: int
    months_of_gratitude: int
