from arcadia.engine.events import Event
from characters.models import Character


class BoughtResidence(Event, frozen=True):
    man: Character
    residence: str

    report = {"man": "You bought a {residence}."}
    column = "society"
    place = "Bricks and mortar"
    weight = 12
    headline = "{man} takes a {residence}"
    gazette = (
        "{man} has bought a {residence}, and is said to be quarrelling with the upholsterers already.",
        "The keys of a {residence} have passed to {man}.",
        "{man} has given up his lodgings for a {residence} of his own.",
    )
    together = ("{man} have each bought a {residence}.", "The notaries have conveyed a {residence} apiece to {man}.")


class SoldResidence(Event, frozen=True):
    man: Character
    residence: str

    report = {"man": "You sold your {residence}."}
    column = "society"
    place = "Bricks and mortar"
    gazette = ("{man} has sold his {residence}.", "The {residence} of {man} has found a buyer.")


class UpkeepUnpaid(Event, frozen=True):
    man: Character
    residence: str

    report = {"man": "You could not pay for the upkeep of your {residence}, so it did you no credit this month."}


class ResidenceForfeit(Event, frozen=True):
    man: Character
    residence: str

    report = {"man": "Your {residence} was sold over your head, its upkeep being so long unpaid."}
    column = "society"
    place = "Bricks and mortar"
    weight = 20
    headline = "{man} is sold up"
    gazette = (
        "The {residence} of {man} has gone under the hammer, the servants having long gone unpaid.",
        "Tradesmen have forced the sale of the {residence} of {man}.",
    )
