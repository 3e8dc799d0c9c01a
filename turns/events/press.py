from arcadia.engine.events import Event
from characters.models import Character


class Remarked(Event, frozen=True):
    """The line of colour that went with a week's order."""

    man: Character
    words: str

    place = "Overheard"
    gazette = ("We have it in {man}’s own words: “{words}”",)
