from arcadia.engine.events import Event
from characters.models import Character


class Hired(Event, frozen=True):
    man: Character
    pay: int

    key = "treachery.Hired"
    report = {"man": "The enemy has taken you on as a spy, at {pay} crowns a month. Paris will hear only of an escape."}


class Ignored(Event, frozen=True):
    man: Character

    report = {"man": "You offered to spy for the enemy, who did not trouble to answer."}


class Despised(Event, frozen=True):
    man: Character

    report = {"man": "You offered to spy for the enemy, who has no use for a weasel."}


class GaveUpSpying(Event, frozen=True):
    man: Character

    report = {"man": "You have burnt your ciphers, and are a spy no longer."}


class Unmasked(Event, frozen=True):
    man: Character

    report = {"man": "You have been exposed as a spy, and are charged with treason."}
    column = "trials"
    place = "Arrests"
    weight = 64
    headline = "{man} unmasked as a spy"
    link = "courts/"
    gazette = (
        "A letter found in a courier’s boot shows {man} to be in the enemy’s pay. He is charged with treason.",
        "It is now clear how {man} got out of prison. He is charged with treason.",
    )
