from arcadia.engine.events import Event
from characters.models import Character


class AnsweredInVain(Event, frozen=True):
    man: Character
    matter: str
    why: str

    report = {"man": "You had answered {matter}, but it came to nothing. {why}"}
