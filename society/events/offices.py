from arcadia.engine.events import Event
from characters.models import Character


class OfficeLost(Event, frozen=True):
    man: Character
    office: str

    report = {"man": "You are no longer {office}."}
    column = "court"
    place = "Departures"
    weight = 15
    link = "offices/"
    gazette = (
        "{man} is no longer {office}.",
        "{man} has ceased to be {office}, and his antechamber has emptied with remarkable speed.",
        "Letters for the {office} should no longer be addressed to {man}.",
    )


class PostAbolished(Event, frozen=True):
    man: Character
    office: str

    report = {"man": "The post of {office} has ceased to exist, and your appointment with it."}
