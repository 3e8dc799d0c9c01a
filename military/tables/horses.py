from arcadia.engine.ranges import Crowns, Few, Positive, Rate
from arcadia.engine.tables import Table
from characters.tables.references import RankKey


class Horses(Table, frozen=True):
    price: Crowns
    sells_for: Crowns
    feed: Rate
    groom: Rate
    largest_stable: Positive
    needed_in_cavalry: Few
    needed: dict[RankKey, Few]
