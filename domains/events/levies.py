from arcadia.engine.events import Event
from characters.models import Character


class LevyRaised(Event, frozen=True):
    ruler: Character
    settlements: list[str]

    report = {"ruler": "The people of {settlements} are under arms."}


class LevyStoodDown(Event, frozen=True):
    ruler: Character
    settlements: list[str]

    report = {"ruler": "The people of {settlements} have gone back to their fields."}
