from arcadia.engine.events import Event, PlaceName
from characters.models import Character


class Gambled(Event, frozen=True):
    man: Character
    won: int
    played: int
    net: int

    report = {"man": "At the tables you won {won} of {played}, and {result}."}

    @property
    def result(self) -> str:
        return f"left {abs(self.net):,} crowns {'up' if self.net > 0 else 'down'}" if self.net else "broke even"


class CouldNotStake(Event, frozen=True):
    man: Character
    stake: int

    report = {"man": "You left the tables when you could not cover a stake of {stake} crowns."}


class AtTheTables(Event, frozen=True):
    man: Character
    venue: PlaceName

    place = "{venue}"


class Fortune(AtTheTables, frozen=True):
    crowns: int

    def importance(self) -> int:
        return min(self.crowns // 40, 45)


class WonMost(Fortune, frozen=True):
    headline = "{man} wins {crowns} crowns at play"
    gazette = (
        "The dice adored {man}, who went home {crowns} crowns heavier.",
        "{man} took {crowns} crowns from the house, and puts it down to skill.",
        "At the tables {man} could do no wrong, to the tune of {crowns} crowns.",
        "The croupier counted out {crowns} crowns to {man}, slowly.",
    )


class LostMost(Fortune, frozen=True):
    headline = "{man} drops {crowns} crowns at play"
    gazette = (
        "{man} left {crowns} crowns on the table, and says that he has a system.",
        "The new chandelier is the gift of {man}, who lost {crowns} crowns.",
        "{man} was parted from {crowns} crowns, and bore it almost like a gentleman.",
        "The dice cost {man} {crowns} crowns and a good deal of language.",
    )


class AlsoWon(AtTheTables, frozen=True):
    gazette = ("{man} also rose a winner.", "There were pickings, too, for {man}.")
    together = ("{man} also rose winners.", "There were pickings, too, for {man}.")


class AlsoLost(AtTheTables, frozen=True):
    gazette = together = ("{man} lost more quietly.", "The house is also obliged to {man}.")
