from collections import Counter
from itertools import accumulate

from arcadia.engine.calendar import Date
from characters.foresight import unforeseen
from characters.models import Character
from characters.month import Month, RuleState
from characters.rules.names import new_name
from society.events.lottery import DrewBlanks, TookCommission, WonLottery
from society.models.arts import Tickets
from society.rules.arts import Notice, post_notice
from society.rules.offices import holder
from society.tables.lottery import Lottery

DIRECTOR = "director-of-the-lottery"


class Bought(RuleState, Counter[str]):
    """Tickets sold this month, by the buyer's key."""


def next_draw(month: Month) -> Date:
    return month.date.season_start + 2


def tickets_of(month: Month, man: Character) -> int:
    return sum(each.count for each in month.world.where(Tickets, holder=man))


def prize(month: Month, sold: int) -> int:
    table = month.tables[Lottery]
    return (sold + table.held_by_npcs) * table.price * table.prize_percent // 100


def buy(month: Month, man: Character, count: int) -> None:
    held = month.world.first(Tickets, holder=man) or month.world.add(Tickets(holder=man, count=0), man)
    held.count += count
    month.state(Bought)[man.key] += count


def may_gain_by_the_draw(month: Month, man: Character) -> bool:
    return month.date.closes_season and bool(tickets_of(month, man) or holder(month, DIRECTOR) is man)


@unforeseen(may_gain_by_the_draw)
def draw_lottery(month: Month) -> None:
    """The characters' tickets are numbered first, in the order of their keys."""
    if not month.date.closes_season:
        return
    table, books = month.tables[Lottery], sorted(month.world.all(Tickets), key=lambda book: book.key)
    sold = sum(book.count for book in books)
    if not (in_the_drum := sold + table.held_by_npcs):
        return
    drawn = month.roll(f"1d{in_the_drum}", "lottery", "the winning ticket").total
    last_numbers = accumulate(book.count for book in books)
    winner = next((book.holder for book, last in zip(books, last_numbers, strict=True) if drawn <= last), None)
    if winner:
        month.credit(winner, prize(month, sold), "The lottery")
        month.award(winner, table.status, "Winning the lottery")
    won = WonLottery(winner or new_name(month, "lottery"), prize(month, sold))
    post_notice(month, won, Notice(f"{won.prize:,} crowns", str(won.winner), f"ticket {drawn} of {in_the_drum}"))
    month.tell(DrewBlanks([book.holder for book in books if book.holder is not winner]))
    if director := holder(month, DIRECTOR):
        month.credit(director, in_the_drum * table.price * table.director_percent // 100, "Your share of the lottery")
        month.tell(TookCommission(director))
    for book in books:
        month.world.remove(book)
