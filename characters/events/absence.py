from arcadia.engine.events import Event
from characters.models import Character


class SentNoOrders(Event, frozen=True):
    man: Character

    report = {"man": "No orders came, so you did your duties, kept some company and rested."}


class LeftForTheCountry(Event, frozen=True):
    man: Character

    report = {"man": "After so long without orders you have gone to the country. Order “Return to Paris” to come back."}
    column = "society"
    place = "Comings and goings"
    gazette = ("{man} has shut up his rooms and gone to the country.", "{man} is taking the country air indefinitely.")
    together = ("{man} have gone to the country.",)


class Returned(Event, frozen=True):
    man: Character

    report = {"man": "You are back in Paris."}
    column = "society"
    place = "Comings and goings"
    gazette = ("{man} is back from the country.", "{man} has tired of cows and returned to town.")
    together = ("{man} are back from the country.",)


class Arrived(Event, frozen=True):
    man: Character

    column = "society"
    place = "Comings and goings"
    weight = 8
    headline = "{man} comes to Paris"
    gazette = (
        "{man} has come to Paris to make his fortune.",
        "The carrier’s cart has set down {man}, with one trunk and great expectations.",
        "A new face about town belongs to {man}.",
    )
    together = (
        "{man} have come to Paris to make their fortunes.",
        "New in town, and looking for introductions, are {man}.",
    )
