from arcadia.engine.calendar import Date
from arcadia.engine.events import Event
from characters.models import Character


class BoughtTickets(Event, frozen=True):
    man: Character
    held: int
    drawn: Date

    report = {"man": "Lottery tickets now in your pocket: {held}. The draw is at the end of {drawn}."}


class DrewBlanks(Event, frozen=True):
    men: list[Character]

    report = {"men": "The lottery was drawn, and your tickets were blanks."}


class TookCommission(Event, frozen=True):
    man: Character

    report = {"man": "You took the Director’s share of the lottery."}


class WonLottery(Event, frozen=True):
    winner: Character | str
    prize: int

    report = {"winner": "You won the lottery, and {prize} crowns."}
    column = "arts"
    place = "The lottery"
    headline = "{winner} wins the lottery"
    gazette = (
        "The blindfolded orphan has drawn the ticket of {winner}, who takes {prize} crowns and has many new cousins.",
        "The great prize of {prize} crowns falls to {winner}, who says that it will not change him.",
        "{winner} has won {prize} crowns, on a number that came to him in a dream.",
    )

    def importance(self) -> int:
        return 44 if isinstance(self.winner, Character) else 0
