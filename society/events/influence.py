from arcadia.engine.events import Event
from characters.models import Character


class FavoursSpent(Event, frozen=True):
    man: Character
    matter: str
    moved: int
    level: int

    report = {"man": "The decision on {matter} needed influence of level {level}. {effect}"}

    @property
    def effect(self) -> str:
        return f"Yours moved it by {self.moved}." if self.moved else "Yours was too slight to move it."
