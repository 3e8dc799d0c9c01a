from arcadia.engine.events import Event
from characters.models import Character


class DutyCalled(Event, frozen=True):
    man: Character

    report = {"man": "Your duties left no room for what you had ordered this week."}
