from arcadia.engine.events import Event
from characters.models import Character

LOW_PLACES = "Across the river"


class Wenched(Event, frozen=True):
    man: Character

    report = {"man": "You found company at a bawdyhouse."}
    place = LOW_PLACES
    gazette = (
        "{man} was seen leaving a house with a red lantern, where he had been asking the way.",
        "{man} passed the week in improving the lot of some young women.",
        "A cloak very like that of {man} hung all week in the Rue Glatigny.",
    )
    together = (
        "The red lanterns burned late for {man}.",
        "{man} wish it known that they were somewhere else.",
        "The ladies of the Rue Glatigny send their compliments to {man}.",
        "{man} took care not to recognise one another.",
    )


class Robbed(Event, frozen=True):
    man: Character
    crowns: int

    report = {"man": "Footpads took {crowns} crowns from you on the way home."}


class MetFootpads(Event, frozen=True):
    """The gazette does not say how much was taken, which would tell what he had."""

    man: Character

    place = LOW_PLACES
    gazette = (
        "Footpads relieved {man} of the trouble of carrying his purse home.",
        "{man} took a short cut, and so did his purse-strings.",
        "{man} was robbed on the Pont Neuf, by at least a dozen men in his own account.",
    )
    together = ("The footpads did good business with {man}.", "{man} walked home lighter, by way of a dark alley.")
