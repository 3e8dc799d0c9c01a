from collections.abc import Sequence
from typing import ClassVar

from arcadia.engine.events import Event, PersonName, PlaceName, listed
from characters.models import Character

ORDINALS = ("first", "second", "third", "fourth", "fifth", "sixth", "seventh", "eighth", "ninth")
GUESTS_NAMED = 8


class Forthcoming(Event, frozen=True):
    occasion: str
    host: Character | PersonName
    venue: PlaceName
    week: int
    words: str

    column = "society"
    place = "Next month"
    link = "invitations/"
    common_knowledge = ("week",)
    gazette = (
        "Cards are out for {occasion}, to be given by {host} at {venue} in the {which} week. {words}",
        "Keep the {which} week for {occasion}, at {venue}, under the auspices of {host}. {words}",
        "The tailors are behind with their orders for {occasion}, which {host} will hold in the {which} week. {words}",
    )

    @property
    def which(self) -> str:
        return ORDINALS[self.week - 1]


class OccasionHeld(Event, frozen=True):
    occasion: PlaceName
    host: Character | PersonName
    venue: str
    guests: Sequence[Character]
    address: str

    report = {"host": "You held {occasion}.", "guests": "You went to {occasion}."}
    place = "{occasion}"
    link = "occasions/{address}/"
    headline = "All Paris at {occasion}"
    common_knowledge = ("guests", "host", "venue")
    gazette = (
        "The guests of {host} at {venue} included {company}.",
        "The carriages stood three deep at {venue}, where we saw {company}.",
        "There was a bow from {host} for {company}.",
    )

    @property
    def company(self) -> str:
        named, more = self.guests[:GUESTS_NAMED], len(self.guests) - GUESTS_NAMED
        return listed([*named, f"{more} more"] if more > 1 else self.guests)

    def importance(self) -> int:
        return min(4 * len(self.guests), 42)


class CalledOff(Event, frozen=True):
    occasion: PlaceName
    host: Character | PersonName
    concerned: Sequence[Character]
    why: str

    report = {"concerned": "It was the week of {occasion}, but {why}. It was called off, and all money returned."}
    place = "{occasion}"
    common_knowledge = ("host",)
    gazette = (
        "It was called off, since {why}. The pastry has gone to the poor.",
        "It had everything to recommend it, except that {why}.",
    )


class TooFewCompeted(Event, frozen=True):
    occasion: PlaceName
    concerned: Sequence[Character]
    fewest: int

    report = {"concerned": "There was no contest at {occasion}: it needs {fewest} competitors."}
    place = "{occasion}"
    gazette = (
        "Too few came forward to make a contest, and the prize went back in its box.",
        "Everyone had come to see the contest, and too few to be in it.",
    )


class Won(Event, frozen=True):
    winner: Character
    occasion: PlaceName
    #: The second and the third.
    placed: Sequence[Character]
    unplaced: Sequence[Character]
    field: int
    tale: str
    address: str

    report = {
        "winner": "You won at {occasion}, from a field of {field}.",
        "placed": "{winner} won at {occasion}, from a field of {field}. You were placed.",
        "unplaced": "{winner} won at {occasion}, from a field of {field}. You were not placed.",
    }
    place = "{occasion}"
    link = "occasions/{address}/"
    headline: ClassVar[str] = "{winner} carries off {occasion}"
    common_knowledge = ("placed", "unplaced", "field")

    def importance(self) -> int:
        return min(34 + 2 * self.field, 58)


class WonRace(Won, frozen=True):
    gazette = (
        "{winner} came home first of {field}. {tale}",
        "The race was won by {winner}, who gives some of the credit to the horse. {tale}",
        "{field} started, and the day belonged to {winner}. {tale}",
    )


class WonAssault(Won, frozen=True):
    headline = "{winner} is the best blade at {occasion}"
    gazette = (
        "Of {field} who took guard, {winner} was left with the floor. {tale}",
        "The buttons were on, which is as well for those who met {winner}. {tale}",
        "{winner} fenced his way through a field of {field}. {tale}",
    )


class WonWrestling(Won, frozen=True):
    gazette = (
        "{winner} threw all comers, and then his hat. {tale}",
        "The wrestling went to {winner}, the only one of {field} with no sawdust on his back. {tale}",
    )


class WonDrinking(Won, frozen=True):
    gazette = (
        "{field} sat down to drink, and {winner} got up. {tale}",
        "{winner} won the drinking, and has been told of it since. {tale}",
    )


class WonShooting(Won, frozen=True):
    gazette = (
        "{winner} brought down the popinjay, and nobody was hurt who mattered. {tale}",
        "When the smoke cleared, the best of {field} shots was {winner}. {tale}",
    )


class WonDancing(Won, frozen=True):
    gazette = (
        "The floor cleared for the galliard of {winner}. {tale}",
        "{winner} was judged to have the best leg of {field}. {tale}",
    )


class WonEntries(Won, frozen=True):
    gazette = (
        "The laurel went to {winner}, who had a few more lines ready. {tale}",
        "Of {field} entries, that of {winner} was preferred. {tale}",
    )


class EntryRead(Event, frozen=True):
    man: Character
    occasion: PlaceName
    entry: str

    place = "{occasion}"
    gazette = ("{man} offered: “{entry}”", "From {man}: “{entry}”", "The company heard this from {man}: “{entry}”")


class Thrown(Event, frozen=True):
    man: Character
    occasion: PlaceName
    leg: int
    endurance: int

    report = {"man": "You fell on the {which} leg at {occasion}, and lost {endurance} endurance."}
    place = "{occasion}"
    gazette = (
        "{man} and his horse took different views of the {which} leg.",
        "The horse of {man} ran well, and from the {which} leg alone.",
        "{man} was last seen, on the {which} leg, in a ditch.",
    )

    @property
    def which(self) -> str:
        return ORDINALS[self.leg - 1]


class NobodyFinished(Event, frozen=True):
    occasion: PlaceName
    riders: Sequence[Character]
    address: str

    report = {"riders": "Nobody finished the race at {occasion}."}
    place = "{occasion}"
    link = "occasions/{address}/"
    gazette = ("Several horses finished, but no rider.", "The judge waited at the post until dark.")


class TookAPrize(Event, frozen=True):
    men: Sequence[Character]
    occasion: str
    deed: str
    prize: str = "the honours of the day"

    report = {"men": "For {deed} at {occasion}, you have {prize}."}


class Talked(Event, frozen=True):
    """The GM's own words."""

    men: Sequence[Character]
    occasion: PlaceName
    text: str

    place = "{occasion}"
    gazette = ("{text}",)


class WagerWon(Event, frozen=True):
    man: Character
    occasion: str
    stake: int
    share: int

    report = {"man": "You backed the winner at {occasion}: your {stake} crowns brought back {share}."}


class WagerLost(Event, frozen=True):
    man: Character
    occasion: str
    stake: int
    backed: Character | PersonName

    report = {"man": "You lost the {stake} crowns that you had on {backed} at {occasion}."}


class StakeReturned(Event, frozen=True):
    man: Character
    occasion: str
    why: str

    report = {"man": "Your stake at {occasion} was returned, since {why}."}
