from arcadia.engine.events import Event, PlaceName
from characters.models import Character


class EscapeCalledOff(Event, frozen=True):
    man: Character

    report = {"man": "You made no attempt to escape, since not all of your companions had ordered it with you."}


class Breakout(Event, frozen=True):
    men: list[Character]
    fortress: PlaceName

    column = "despatches"
    place = "Prisoners of war"
    link = "prisoners/"


class Escaped(Breakout, frozen=True):
    report = {"men": "You have escaped from {fortress}, and will be in Paris at the month’s end."}
    weight = 48
    shows_rolls = False  # A spy’s has none.
    headline = "Escape from {fortress}"
    gazette = (
        "{men} left {fortress} by a rope of shirts, without troubling the governor for a farewell.",
        "{men} went out of {fortress} under a load of washing, and will be telling of it for years.",
        "At morning roll-call in {fortress}, the part of {men} was taken by straw.",
    )


class EscapeFailed(Breakout, frozen=True):
    report = {"men": "Your attempt to escape from {fortress} came to nothing, but nobody noticed it."}


class Tortured(Breakout, frozen=True):
    strength: int
    expertise: int

    report = {"men": "You were caught escaping and tortured, at a cost of {strength} STR and {expertise} expertise."}
    weight = 24
    gazette = (
        "We hear that {men} got as far as the ditch of {fortress}, and paid for it on the rack.",
        "An attempt by {men} to leave {fortress} has been cruelly punished.",
    )


class Recaptured(Breakout, frozen=True):
    report = {"men": "You were caught escaping from {fortress}, and shown no quarter."}
