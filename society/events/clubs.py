from collections.abc import Sequence
from typing import ClassVar

from arcadia.engine.events import Event, PlaceName
from characters.models import Character


class Membership(Event, frozen=True):
    man: Character
    club: str

    column = "society"
    place = "The clubs"


class JoinedClub(Membership, frozen=True):
    report = {"man": "You were elected to {club}."}
    gazette = (
        "{man} has been elected to {club}.",
        "{club} has found a peg for the hat of {man}.",
        "{man} is now of {club}, and mentions it often.",
    )
    together = ("{club} has elected {man}.", "The porter of {club} must learn the faces of {man}.")


class LeftClub(Membership, frozen=True):
    report = {"man": "You resigned from {club}."}
    gazette = together = ("{club} will see no more of {man}.", "{club} has been outgrown by {man}.")


class StruckOff(Membership, frozen=True):
    report = {"man": "You could not pay your dues. {club} has struck you off, and will not have you back for a while."}
    gazette = together = (
        "{club} has posted {man} in the hall for unpaid dues.",
        "The treasurer of {club} has run a line through {man}.",
    )


class StoodUp(Event, frozen=True):
    man: Character
    host: Character

    report = {"man": "You came, but {host} did not, and your week was wasted."}


class Seen(Event, frozen=True):
    man: Character
    venue: PlaceName

    place = "{venue}"


class Hosted(Seen, frozen=True):
    guests: Sequence[Character]

    report = {"man": "You entertained {guests} at {venue}.", "guests": "You were the guest of {man} at {venue}."}
    gazette: ClassVar[tuple[str, ...]] = (
        "{man} held court, and every word was found excellent by {guests}.",
        "{man} signed in {guests}.",
        "The stories of {man} were laughed at in all the right places by {guests}.",
        "{man} had {guests} to supper.",
        "Wherever {man} sat, there too sat {guests}.",
    )


class Treated(Hosted, frozen=True):
    gazette = (
        "{man} paid for the wine, and had never been so well liked by {guests}.",
        "{guests} drank at the expense of {man}, and did it thoroughly.",
        "{man} kept open purse for {guests}.",
    )


class Escorted(Event, frozen=True):
    men: Sequence[Character]
    venue: PlaceName
    couples: Sequence[str]

    report = {"men": "You took your lady to {venue}."}
    place = "{venue}"
    common_knowledge = ("men",)
    gazette = (
        "We noticed {couples}.",
        "The room turned to look at {couples}.",
        "Candlelight did what it could for {couples}.",
        "A quiet corner was found for {couples}.",
    )


class Caroused(Seen, frozen=True):
    report = {"man": "You caroused at {venue}."}
    gazette = (
        "{man} gave the cellar his close attention.",
        "{man} needed no company but the bottle.",
        "{man} drank the King’s health until it was beyond doubt.",
    )
    together = (
        "{man} kept the cellarman running.",
        "The Burgundy suffered heavy losses at the hands of {man}.",
        "{man} saw the candles out.",
    )


class LookedIn(Seen, frozen=True):
    report = {"man": "You spent the week at {venue}."}
    gazette = ("{man} kept the best chair warm.", "{man} was there, and sober.", "{man} looked in.")
    together = ("{man} made up the numbers.", "{man} were there, and sober.")
